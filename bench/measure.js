// Timing, and the Markdown that the results are printed in.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/lib/system.js";
import { python } from "../scripts/lib/tools.js";

/** @typedef {{ nodes: { children: number[] }[], timings: { readMs: number, fitMs: number, foldsMs: number } }} Trained */

const PEERS = [
  "scikit-learn",
  "pandas",
  "ydf",
  process.platform === "linux" ? "xgboost-cpu" : "xgboost",
  "lightgbm",
  "openpyxl",
];
const ONE_THREAD = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

const command = join(root, "dist/espalier.cjs");

/** Runs a fresh process. @param {string} program @param {string[]} args @param {number} [timeout] */
export function spawn(program, args, timeout) {
  const start = performance.now();
  const result = spawnSync(program, args, { env: ONE_THREAD, encoding: "utf8", maxBuffer: 1 << 29, timeout });
  const timedOut = result.signal === "SIGTERM";
  if (result.status !== 0 && !timedOut) throw new Error(`${args.join(" ")}\n${result.stderr}`);
  return { ms: performance.now() - start, out: result.stdout, err: result.stderr, timedOut };
}

/** @param {string[]} args */
export const espalier = (...args) => spawn(process.execPath, [command, ...args]);

/** @param {string} file @param {string[]} args @returns {Trained} */
export const train = (file, ...args) => JSON.parse(espalier("train", file, "--json", ...args).out);

/** The most memory that `train` takes. @param {string} file @param {string[]} args */
export function peakBytes(file, ...args) {
  const tell = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const { err } = spawn(process.execPath, ["--import", tell, command, "train", file, ...args]);
  return 1024 * Number(err.trim().split("\n").at(-1));
}

/** @param {string[]} args */
export async function peers(...args) {
  return spawn(await python("bench-python", PEERS), [join(root, "bench/peers.py"), ...args]);
}

/** Runs another file of the benchmark, which prints JSON. @param {string} name @param {string[]} args */
export const script = (name, ...args) => JSON.parse(spawn(process.execPath, [join(root, "bench", name), ...args]).out);

/** The least of up to five measurements, stopping after two seconds, as peers.py does. @param {() => number} measure */
export function best(measure) {
  const times = [measure()];
  while (times.length < 5 && times.reduce((sum, time) => sum + time) < 2000) times.push(measure());
  return Math.min(...times);
}

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 20 ? 1 : 0 });

/** @param {number} ratio @param {number | undefined} goal @param {"least" | "most"} [bound] */
export function against(ratio, goal, bound = "least") {
  const missed = goal !== undefined && (bound === "least" ? ratio < goal : ratio > goal);
  return `${figure(ratio)}×${missed ? " **missed**" : ""}`;
}

/** @param {string[]} header @param {string[][]} rows */
export function markdown(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
