// Forests and boosting beside their peers, on two cores, and predicting.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/lib/system.js";
import { rscript } from "../scripts/lib/tools.js";
import { against, best, figure, markdown, peers, script, spawn, train } from "./measure.js";
import { generated } from "./workloads.js";

/**
 * A goal is a speed-up over the fastest of some peers.
 * @typedef {{ title: string, table: string, method: string, trees: number, depth: number | "none",
 *   goals: [peers: string[], least?: number][] }} Job
 */

/** It takes seconds a tree, so its time is scaled up from this many. */
const RANGER_TREES = 2;
/** @type {Job["goals"]} */
const FOREST_GOALS = [[["scikit-learn"], 10], [["YDF"], 4], [["ranger"]]];
/** @type {Job["goals"]} */
const BOOSTING_GOALS = [
  [["XGBoost exact"], 8],
  [["XGBoost hist", "LightGBM"], 1],
];

/** @type {(title: string, method: string, trees: number, depth: Job["depth"], goals: Job["goals"], table?: string) => Job} */
const job = (title, method, trees, depth, goals, table = "numbers") => ({ title, table, method, trees, depth, goals });

const jobs = [
  job("A forest of 25", "forest", 25, "none", FOREST_GOALS),
  job("A forest of 10, regression", "forest", 10, "none", FOREST_GOALS, "regression"),
  job("A bag of 10", "bagging", 10, "none", [[["scikit-learn"]]]),
  job("AdaBoost, 50 stumps", "adaboost", 50, 1, [[["scikit-learn"], 25]]),
  job("Boosting, 100 of depth 3", "boosting", 100, 3, BOOSTING_GOALS),
  job("Boosting, 100 of depth 6", "boosting", 100, 6, BOOSTING_GOALS),
];

/** @param {Job} job @param {number} threads */
function fitMs({ table, method, trees, depth }, threads) {
  const options = { ensemble: method, trees, "max-depth": depth, threads, folds: "none" };
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return best(() => train(generated(table), ...args).timings.fitMs);
}

/** Nothing for ranger where it cannot be installed. @param {Job} job @returns {Promise<Record<string, number>>} */
async function peersMs({ table, method, trees, depth, goals }) {
  const [file, names] = [generated(table), goals.flatMap(([names]) => names)];
  const criterion = table === "regression" ? "variance" : "gini";
  const inPython = names.filter((name) => name !== "ranger");
  const times = JSON.parse((await peers("ensemble", file, `${depth}`, criterion, method, `${trees}`, ...inPython)).out);
  const r = names.includes("ranger") && (await rscript("ranger"));
  if (!r) return times;
  const { out } = spawn(r, [join(root, "bench/ranger.R"), file, `${RANGER_TREES}`]);
  return { ...times, ranger: (Number(out) * trees) / RANGER_TREES };
}

export async function ensembles() {
  /** @type {string[][]} */
  const rows = [];
  /** @type {(what: string, ours: number, beside: string, ratio: number, goal?: number) => void} */
  const row = (what, ours, beside, ratio, goal) =>
    void rows.push([what, figure(ours), beside, against(ratio, goal), goal ? `≥ ${goal}×` : ""]);
  for (const job of jobs) {
    console.error(`Fitting: ${job.title}`);
    const [ours, theirs] = [fitMs(job, 1), await peersMs(job)];
    for (const [place, [names, goal]] of job.goals.entries()) {
      const times = names.flatMap((name) => theirs[name] ?? []);
      const beside = times.map((ms, at) => `${names[at]} ${figure(ms)}`).join(", ");
      if (times.length > 0) row(place === 0 ? job.title : "The same", ours, beside, Math.min(...times) / ours, goal);
    }
  }
  if (availableParallelism() > 1) {
    const forest = job("A forest of 100 on two cores", "forest", 100, "none", []);
    const [one, two] = [fitMs(forest, 1), fitMs(forest, 2)];
    row(forest.title, two, `one core ${figure(one)}`, one / two, 1.6);
  }
  const ours = script("engine.js", "predicting", generated("numbers"));
  const theirs = Number((await peers("predict", generated("numbers"), "25")).out);
  row("Predicting with a forest of 25", ours, `scikit-learn ${figure(theirs)}`, theirs / ours, 2);
  return markdown(["What", "Milliseconds", "Beside", "Speed-up", "Goal"], rows);
}
