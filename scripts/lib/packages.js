import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJson, root, run, windows } from "./system.js";

/** Installs the npm packages, unless every one is already there at its locked version. */
export function installPackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(root, "package-lock.json")).packages;
  const complete = Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(root, folder, "package.json");
    return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
  if (complete) return;
  // A global install from a git URL passes its own settings down, so each is set outright.
  const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false", "--no-audit", "--no-fund"];
  run("npm", ["ci", ...flags, "--prefix", "."], { shell: windows });
}
