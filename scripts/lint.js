import { join } from "node:path";
import { writeMessageTypes } from "./lib/locales.js";
import { installPackages } from "./lib/packages.js";
import { installRust, wasmTarget } from "./lib/rust.js";
import { attempt, cache, main, output, run, runPackage } from "./lib/system.js";
import { python } from "./lib/tools.js";
import { buildWasm } from "./lib/wasm.js";

await main(async () => {
  installPackages();
  await installRust();
  if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
    attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
  }
  run("cargo", ["fmt", "--all", "--check"]);
  // The only default feature is libFuzzer itself, which needs a C++ compiler.
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--no-default-features", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--locked", "--target", wasmTarget, "--", "-D", "warnings"]);
  runPackage("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]);
  // The page's and the command's types come from the engine's.
  writeMessageTypes();
  await buildWasm(process.argv.includes("--quick") ? "quick" : "release");
  runPackage("typescript/bin/tsc", []);
  const tools = await python("lint-python", ["ruff==0.17.8", "mypy==2.5.0"]);
  run(tools, ["-m", "ruff", "check", "--no-cache", "bench", "scripts", "tests"]);
  const strictly = ["--strict", "--ignore-missing-imports", "--cache-dir", join(cache, "mypy")];
  run(tools, ["-m", "mypy", ...strictly, "bench/peers.py", "scripts/samples.py"]);
});
