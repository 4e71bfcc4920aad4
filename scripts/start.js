import { build } from "./lib/build.js";
import { main, runPackage } from "./lib/system.js";

await main(async () => {
  await build();
  runPackage("vite/bin/vite.js", ["preview", "--host", "127.0.0.1"], { stdio: "inherit" });
});
