// Builds the engine into pkg/. Builds are kept in the cache folder under a hash of their inputs, so an unchanged
// engine is never built twice, in this checkout or another.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { crateLicences } from "./licences.js";
import { installRust, wasmTarget } from "./rust.js";
import { cache, exclusively, root, run, runPackage } from "./system.js";

const inputs = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
  "src",
  "fuzz/Cargo.toml",
  "scripts/bindgen",
  "scripts/lib/wasm.js",
];
const builds = join(cache, "pkg");
const buildsKept = 16;
// A browser compiles a function whole when it is first called. Left alone, LLVM merges each rare branch into its only
// caller, so that every run pays for it. Such branches have stack frames, which hot loops do not.
const keepApart = ["-C", "llvm-args=-inline-max-stacksize=48"];
const optimisations = [
  // See scripts/bindgen/src/loops.rs.
  "--no-inline=*.loops",
  "--one-caller-inline-max-function-size=100",
  // The first kilobyte is the far end of the stack. Knowing that it is never used saves an addition in many loads.
  "--low-memory-unused",
  "-Os",
  // Functions of like names have like code, which packs better side by side.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/** @typedef {Map<string, Buffer>} Sources */

/** @param {"release" | "quick"} profile */
export async function buildWasm(profile) {
  const sources = readSources(root);
  const pkg = join(root, "pkg");
  const name = `${profile}-${hash(sources)}`;
  const stamp = join(pkg, "build.txt");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === name) return;

  const built = join(builds, name);
  if (!fs.existsSync(built)) {
    await installRust();
    await exclusively(`wasm-${profile}`, () => fs.existsSync(built) || compile(sources, profile, built));
  }
  fs.utimesSync(built, new Date(), new Date());
  fs.rmSync(pkg, { recursive: true, force: true });
  fs.cpSync(built, pkg, { recursive: true });
  fs.writeFileSync(stamp, name);
  forgetOldBuilds();
}

/** @param {Sources} sources @param {string} profile @param {string} destination */
function compile(sources, profile, destination) {
  // Compiling a copy keeps the result true to its hash while files are edited, and shares the compiled crates.
  const cwd = join(cache, "build", profile);
  mirror(sources, cwd);
  const target = join(cache, "build", "target");
  const cargo = { cwd, env: { ...process.env, CARGO_TARGET_DIR: target } };
  const { licences, folders } = crateLicences(cwd);

  // Panic messages hold source paths, and the page must not show this machine's.
  const remaps = folders.map((folder) => `--remap-path-prefix=${folder}=crates`);
  const flags = `target.${wasmTarget}.rustflags=${JSON.stringify([`--remap-path-prefix=${cache}=build`, ...remaps])}`;
  const build = ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--target", wasmTarget, "--profile", profile];
  run("cargo", [...build, "--config", flags, "--", ...(profile === "release" ? keepApart : [])], cargo);

  const out = join(cwd, "pkg");
  fs.rmSync(out, { recursive: true, force: true });
  const compiled = join(target, wasmTarget, profile, "espalier.wasm");
  const wasm = join(out, "espalier_bg.wasm");
  const bindgen = ["run", "--locked", "--quiet", "--package", "espalier-bindgen", "--"];
  run("cargo", [...bindgen, "bind", compiled, out], cargo);
  if (profile === "release") runPackage("binaryen/bin/wasm-opt", [wasm, ...optimisations, "-o", wasm]);
  run("cargo", [...bindgen, "compress", wasm, profile === "release" ? "6" : "0"], cargo);
  fs.writeFileSync(join(out, "licences.json"), JSON.stringify(licences));
  fs.mkdirSync(builds, { recursive: true });
  fs.renameSync(out, destination);
}

/** @param {string} folder @returns {Sources} */
function readSources(folder) {
  const files = inputs
    .map((input) => join(folder, input))
    .filter(fs.existsSync)
    .flatMap((path) =>
      fs.statSync(path).isFile()
        ? [path]
        : fs.readdirSync(path, { recursive: true, encoding: "utf8" }).map((file) => join(path, file)),
    )
    .filter((path) => fs.statSync(path).isFile());
  return new Map(files.sort().map((path) => [relative(folder, path), fs.readFileSync(path)]));
}

/** @param {Sources} sources */
function hash(sources) {
  const digest = createHash("sha256");
  for (const [path, bytes] of sources) digest.update(`${path}\0${bytes.length}\0`).update(bytes);
  return digest.digest("hex").slice(0, 20);
}

/** Touches only what differs, since cargo goes by a file's time. @param {Sources} sources @param {string} folder */
function mirror(sources, folder) {
  const present = readSources(folder);
  for (const path of present.keys()) if (!sources.has(path)) fs.rmSync(join(folder, path));
  for (const [path, bytes] of sources) {
    if (present.get(path)?.equals(bytes)) continue;
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), bytes);
  }
}

function forgetOldBuilds() {
  const usedAt = (/** @type {string} */ path) => fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const paths = fs.readdirSync(builds).map((name) => join(builds, name));
  const newestFirst = paths.sort((a, b) => usedAt(b) - usedAt(a));
  for (const path of newestFirst.slice(buildsKept)) fs.rmSync(path, { recursive: true, force: true });
}
