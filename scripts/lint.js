import { installPackages } from "./lib/packages.js";
import { installRust, wasmTarget } from "./lib/rust.js";
import { attempt, main, output, run, runPackage } from "./lib/system.js";
import { buildWasm } from "./lib/wasm.js";

await main(async () => {
  installPackages();
  await installRust();
  if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
    attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
  }
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--locked", "--target", wasmTarget, "--", "-D", "warnings"]);
  runPackage("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]);
  // The page's and the command's types come from the engine's.
  await buildWasm(process.argv.includes("--quick") ? "quick" : "release");
  runPackage("typescript/bin/tsc", []);
});
