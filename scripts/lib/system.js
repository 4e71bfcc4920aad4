// Paths, child processes and the lock that the other scripts share. It imports no package: none may be installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

export const root = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
export const cache =
  process.env.ESPALIER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "espalier");
export const windows = process.platform === "win32";

/** A failure whose message says all that the reader needs. */
export class SetupError extends Error {}

/** Runs a script's work, and ends without a stack trace on a `SetupError`. @param {() => Promise<void>} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs a program in view and tells whether it succeeded. Its output goes to standard error, which keeps
 * `npm pack --json` readable.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function attempt(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ["inherit", 2, 2], ...options }).status === 0;
}

/** @param {string} program @param {string[]} args @param {Options} [options] */
export function run(program, args, options) {
  if (!attempt(program, args, options)) throw new SetupError(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a program from an npm package. @param {string} path @param {string[]} args @param {Options} [options] */
export function runPackage(path, args, options) {
  run(process.execPath, [join(root, "node_modules", path), ...args], options);
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function output(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, maxBuffer: 1 << 28, ...options, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** The first of these programs that is on `PATH`. @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((at) => join(at, windows ? `${name}.exe` : name))).find(existsSync);
}

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/**
 * Does work on the cache folder while no other checkout does the same.
 * @template T @param {string} name @param {() => T} work @returns {Promise<T>}
 */
export async function exclusively(name, work) {
  const lock = join(cache, `${name}.lock`);
  mkdirSync(cache, { recursive: true });
  for (let tries = 0; !take(lock); tries++) {
    if (tries === 0) console.error(`Waiting for another process that holds ${lock}`);
    await sleep(300);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @param {string} lock */
function take(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
  }
  try {
    process.kill(Number(readFileSync(lock, "utf8")), 0);
  } catch (error) {
    // Signal 0 only asks whether the holder still lives.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH") rmSync(lock, { force: true });
  }
  return false;
}
