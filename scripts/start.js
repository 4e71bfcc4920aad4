import { build } from "./lib/build.js";
import { main } from "./lib/system.js";

await main(async () => {
  await build();
  // The command runs in this process, so that stopping one stops both. Arguments such as --port are passed on.
  process.argv = process.argv.filter((argument) => argument !== "--quick");
  await import(new URL("../dist/espalier.cjs", import.meta.url).href);
});
