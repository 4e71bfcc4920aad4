// ml-cart.js FILE DEPTH CRITERION: times the browser's ml-cart. It prints nothing for a table that ml-cart cannot take.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Papa from "papaparse";

/** @typedef {{ left?: Branch, right?: Branch }} Branch */

const [file = "", depth, criterion] = process.argv.slice(2);
const { DecisionTreeClassifier, DecisionTreeRegression } = createRequire(import.meta.url)("ml-cart");
/** @type {unknown[][]} */
const rows = Papa.parse(readFileSync(file, "utf8").trim(), { dynamicTyping: true }).data.slice(
  file.endsWith(".csv") ? 1 : 0,
);
const targets = rows.map((row) => row.pop());
const classes = [...new Set(targets)];

/** @param {Branch | undefined} branch @returns {number} */
const count = (branch) => (branch ? 1 + count(branch.left) + count(branch.right) : 0);

if (criterion !== "entropy" && rows.every((row) => row.every((cell) => typeof cell === "number"))) {
  const options = { maxDepth: Number(depth) || Infinity, minNumSamples: 1, gainThreshold: 0 };
  const tree = criterion === "variance" ? new DecisionTreeRegression(options) : new DecisionTreeClassifier(options);
  const y = criterion === "variance" ? targets : targets.map((target) => classes.indexOf(target));
  const start = performance.now();
  tree.train(rows, y);
  console.log(JSON.stringify({ ms: performance.now() - start, nodes: count(tree.root) }));
}
