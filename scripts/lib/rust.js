import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, cache, exclusively, onPath, output, SetupError } from "./system.js";

export const wasmTarget = "wasm32-unknown-unknown";
const condaVersion = "1.96.0";
const condaFolder = join(cache, "rust");

/** Makes `cargo` and `rustc` on this process's `PATH` a toolchain that can build wasm. */
export async function installRust() {
  if (hasWasmTarget("rustc")) return;
  const cached = join(condaFolder, "bin", "rustc");
  await exclusively("rust", () => {
    if (hasWasmTarget(cached)) return;
    if (attempt("rustup", ["target", "add", wasmTarget], { timeout: 300_000 }) && hasWasmTarget("rustc")) return;
    const packages = [`rust=${condaVersion}`, `rust-std-${wasmTarget}=${condaVersion}`];
    if (onPath("micromamba"))
      attempt("micromamba", ["create", "-y", "-p", condaFolder, "-c", "conda-forge", ...packages]);
  });
  if (hasWasmTarget("rustc")) return;
  if (!hasWasmTarget(cached)) {
    throw new SetupError(
      `Espalier needs Rust with the ${wasmTarget} target. Install rustup and run "rustup target add ${wasmTarget}", ` +
        "or install micromamba and try again.",
    );
  }
  process.env.PATH = join(condaFolder, "bin") + delimiter + process.env.PATH;
}

/** @param {string} rustc */
function hasWasmTarget(rustc) {
  const libraries = output(rustc, ["--print", "target-libdir", "--target", wasmTarget]);
  return libraries !== undefined && existsSync(libraries);
}
