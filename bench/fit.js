// One tree on each workload, beside the peers.
import { join } from "node:path";
import { root } from "../scripts/lib/system.js";
import { against, best, figure, markdown, peers, spawn, train } from "./measure.js";
import { fileOf, workloads } from "./workloads.js";

/** @typedef {{ ms: number, nodes: number }} Fit */

const EXACT = ["scikit-learn", "YDF", "XGBoost"];
const ML_CART_MS = 5000;

/** @param {Fit | undefined} fit */
const cell = (fit) => (fit ? `${figure(fit.ms)} (${figure(fit.nodes)})` : "–");

/** @param {string[]} only The ids of some workloads, or none for all. */
export async function fit(only) {
  const [times, ratios] = /** @type {[string[][], string[][]]} */ ([[], []]);
  for (const workload of workloads.filter(({ id }) => only.length === 0 || only.includes(id))) {
    const file = fileOf(workload);
    console.error(file ? `Fitting ${workload.title}` : `Skipped, since its data is absent: ${workload.title}`);
    if (!file) continue;
    const shape = typeof workload.table === "string" ? undefined : workload.table;
    const depth = String(workload.depth ?? 10);
    const criterion = workload.criterion ?? (shape?.classes === 0 ? "variance" : "gini");
    const grow = () => train(file, "--max-depth", depth, "--criterion", criterion, "--folds", "none");
    const ours = { nodes: grow().nodes.length, ms: best(() => grow().timings.fitMs) };
    /** @type {Record<string, Fit>} */
    const theirs = JSON.parse((await peers("fit", file, depth, criterion, String((ours.nodes + 1) / 2))).out);
    const mlCart = spawn(process.execPath, [join(root, "bench/ml-cart.js"), file, depth, criterion], ML_CART_MS);
    if (!mlCart.timedOut && mlCart.out) theirs["ml-cart"] = JSON.parse(mlCart.out);

    const fastest = (/** @type {string[]} */ names) => Math.min(...names.map((name) => theirs[name]?.ms ?? Infinity));
    const ofAll = fastest(Object.keys(theirs));
    const isLarge = shape !== undefined && shape.rows >= 100_000 && !workload.hasCategories;
    times.push([workload.title, cell(ours), ...[...EXACT, "LightGBM", "ml-cart"].map((name) => cell(theirs[name]))]);
    ratios.push([
      workload.title,
      against(fastest(["scikit-learn"]) / ours.ms, isLarge ? 30 : undefined),
      against(fastest(EXACT) / ours.ms, isLarge ? 8 : undefined),
      against(ofAll / ours.ms, isLarge ? 5 : ofAll > 20 ? 3 : undefined),
    ]);
  }
  return [
    markdown(["Speed-up over", "scikit-learn", "the fastest exact peer", "the fastest peer"], ratios),
    markdown(["Milliseconds (nodes)", "Espalier", ...EXACT, "LightGBM", "ml-cart"], times),
  ].join("\n\n");
}
