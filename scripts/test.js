// Runs every test, or with arguments only the vitest files that they name.
import { build } from "./lib/build.js";
import { installRust } from "./lib/rust.js";
import { main, run, runPackage } from "./lib/system.js";
import { firefox, graphviz, hasWebKit, headlessChromium, python, rscript, webkit, weka } from "./lib/tools.js";

await main(async () => {
  const filters = process.argv.slice(2).filter((argument) => argument !== "--quick");
  await build();
  for (const install of [headlessChromium, firefox, graphviz, python, rscript, weka]) await install();
  if (hasWebKit) await webkit();
  else console.error("Skipping the test in WebKit, which needs Linux.");
  if (filters.length === 0) {
    await installRust();
    run("cargo", ["test", "--locked"], { stdio: "inherit" });
  }
  runPackage("vitest/vitest.mjs", ["run", ...filters], { stdio: "inherit" });
});
