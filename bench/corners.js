// Tables that are hard on the fast paths.
import { against, best, figure, markdown, peakBytes, peers, train } from "./measure.js";
import { generated, corners as workloads } from "./workloads.js";

const MB = 1e6;

/** @type {(value: number, most: number, unit: string) => string[]} */
const within = (value, most, unit) => [
  `${figure(value)} ${unit}${value > most ? " **missed**" : ""}`,
  "",
  "",
  `≤ ${figure(most)} ${unit}`,
];

export async function corners() {
  const rows = [];
  for (const { id, title, depth = 10 } of workloads) {
    console.error(`Fitting ${title}`);
    // Without this, a column that counts the rows would be left out.
    const [file, options] = [generated(id), ["--max-depth", `${depth}`, "--keep", "x1"]];
    const ours = best(() => train(file, ...options, "--folds", "none").timings.fitMs);
    if (id === "chain") {
      rows.push([title, ...within(ours, 1000, "ms")]);
      continue;
    }
    const theirs = JSON.parse((await peers("fit", file, `${depth}`, "gini", "0", "scikit-learn")).out);
    const { ms } = theirs["scikit-learn"];
    rows.push([title, `${figure(ours)} ms`, `${figure(ms)} ms`, against(ms / ours, 5), "≥ 5×"]);
    if (id === "noise")
      rows.push(["Its peak memory, with five folds", ...within(peakBytes(file, ...options) / MB, 250, "MB")]);
  }
  return markdown(["Table", "Espalier", "scikit-learn", "Speed-up", "Goal"], rows);
}
