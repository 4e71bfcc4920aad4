// Finds the licences of the libraries that end up in the page.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { wasmTarget } from "./rust.js";
import { output, readJson, root, SetupError } from "./system.js";

/** @typedef {{ name: string, version: string, licence: string, texts: string[] }} Library */
/** @typedef {{ name: string, version: string, license: string, manifest_path: string, source: string | null }} Crate */

/** The crates linked into the engine, and the folders that hold their sources. @param {string} cwd */
export function crateLicences(cwd) {
  /** @param {string[]} args */
  const cargo = (...args) => {
    const printed = output("cargo", [...args, "--locked"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
    if (printed === undefined) throw new SetupError("Cargo could not list the engine's crates.");
    return printed;
  };
  const tree = cargo("tree", "--target", wasmTarget, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", wasmTarget)).packages;
  const crates = all.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
  return {
    licences: crates.map((crate) => library(crate, dirname(crate.manifest_path))),
    folders: [...new Set(crates.map((crate) => dirname(dirname(crate.manifest_path))))],
  };
}

/** The npm packages that the page imports, and all that they depend on. */
export function packageLicences() {
  const code = ["www", "locales"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(root, folder, file)),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const declared = Object.keys(readJson(join(root, "package.json")).devDependencies);
  const names = new Set(declared.filter((name) => code.includes(`"${name}"`) || code.includes(`"${name}/`)));
  const libraries = [];
  for (const name of names) {
    const folder = join(root, "node_modules", name);
    const manifest = readJson(join(folder, "package.json"));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) names.add(dependency);
    libraries.push(library(manifest, folder));
  }
  return libraries;
}

/** @param {{ name: string, version: string, license: string, main?: string }} manifest @param {string} folder @returns {Library} */
function library({ name, version, license, main }, folder) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => entry.name);
  // Where a short licence is one of the choices it is the one taken.
  const hasShortChoice = / OR |\//.test(license) && files.some((file) => /mit|boost/i.test(file));
  const taken = hasShortChoice ? files.filter((file) => !/apache|copying|cc0/i.test(file)) : files;
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8").trim();
  // A package with no licence file has its notice at the top of its code.
  const banner = () =>
    (main &&
      /^\/\*!(.*?)\*\//s
        .exec(read(main))?.[1]
        ?.replace(/^ \* ?/gm, "")
        .trim()) ||
    [];
  return { name, version, licence: license, texts: taken.length > 0 ? taken.map(read) : [banner()].flat() };
}
