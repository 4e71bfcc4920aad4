// The recipes that follow another tool, beside that tool. Neither time includes reading the file.
import { join } from "node:path";
import { root } from "../scripts/lib/system.js";
import { rscript, weka } from "../scripts/lib/tools.js";
import { against, best, figure, markdown, spawn, train } from "./measure.js";
import { generated, workloads } from "./workloads.js";

/**
 * @typedef {{ ms: number, nodes: number }} Fit
 * @typedef {{ recipe: string, tables: string[], time: (file: string) => Promise<Fit | undefined> }} Tool
 *   `tables` are ids of workloads. `time` gives nothing where the tool is absent.
 */

/** @type {Tool[]} */
const TOOLS = [
  {
    recipe: "j48",
    tables: ["numbers", "blanks", "categories"],
    time: async (file) => {
      const tools = await weka();
      if (!tools) return undefined;
      const call = ["-Xmx4g", "-Xss64m", "-cp", tools.jar, "weka.classifiers.trees.J48", "-t", file, "-no-cv"];
      const { out } = spawn(tools.java, call);
      const figureAfter = (/** @type {string} */ label) =>
        Number(new RegExp(`${label}\\s*:\\s*([\\d.]+)`).exec(out)?.[1]);
      return { ms: 1000 * figureAfter("Time taken to build model"), nodes: figureAfter("Size of the tree") };
    },
  },
  {
    recipe: "rpart",
    tables: ["numbers", "blanks", "regression", "categories"],
    time: async (file) => {
      const program = await rscript();
      return program ? JSON.parse(spawn(program, [join(root, "bench/rpart.R"), file]).out) : undefined;
    },
  },
];

/** @param {Fit} fit */
const cell = ({ ms, nodes }) => `${figure(ms)} (${figure(nodes)})`;

export async function recipes() {
  const rows = [];
  for (const { recipe, tables, time } of TOOLS) {
    for (const { id, title } of workloads.filter(({ id }) => tables.includes(id))) {
      console.error(`Fitting ${title} by ${recipe}`);
      const grow = () => train(generated(id), "--recipe", recipe, "--folds", "none");
      const ours = { nodes: grow().nodes.length, ms: best(() => grow().timings.fitMs) };
      const theirs = await time(generated(id));
      const beside = theirs ? [cell(theirs), against(theirs.ms / ours.ms, 2)] : ["not installed", "–"];
      rows.push([`\`${recipe}\`, ${title}`, cell(ours), ...beside]);
    }
  }
  return markdown(["Milliseconds (nodes)", "Espalier", "The real tool", "Speed-up"], rows);
}
