import { chmodSync } from "node:fs";
import { join } from "node:path";
import { writeMessageTypes } from "./locales.js";
import { installPackages } from "./packages.js";
import { root, runPackage } from "./system.js";
import { buildWasm } from "./wasm.js";

/** Writes pkg/ and dist/. With `--quick` among the arguments the engine builds sooner and runs slower. */
export async function build() {
  installPackages();
  writeMessageTypes();
  await buildWasm(process.argv.includes("--quick") ? "quick" : "release");
  runPackage("vite/bin/vite.js", ["build", "--logLevel", "warn"]);
  runPackage("vite/bin/vite.js", ["build", "--logLevel", "warn", "--config", "cli/vite.config.ts"]);
  chmodSync(join(root, "dist/espalier.cjs"), 0o755);
}
