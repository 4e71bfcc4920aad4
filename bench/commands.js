// Every other job of the command, from process start, on a small and a large table.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, root } from "../scripts/lib/system.js";
import { best, espalier, figure, markdown, peers } from "./measure.js";
import { generated } from "./workloads.js";

export async function commands() {
  const tables = [join(root, "www/samples/loans.csv"), generated("numbers")];
  const [model, workbook] = [join(cache, "bench/model.json"), join(cache, "bench/table.xlsx")];
  /** @param {string[]} args */
  const time = (...args) => figure(best(() => espalier(...args).ms));
  /** @param {string} file @param {string[]} args */
  const untested = (file, ...args) => time("train", file, "--folds", "none", ...args);
  /** @param {string} method */
  const tenTrees = (method) => ["--ensemble", method, "--trees", "10"];
  /** @param {string} format @param {string} file */
  const exporting = (format, file) => ["train", file, "--max-depth", "10", "--export", format];
  /** @type {Record<string, (file: string, isLarge: boolean) => string | Promise<string>>} */
  const jobs = {
    "`inspect`": (file) => time("inspect", file),
    "`inspect`, as a workbook (at most 20,000 rows)": async (file) => {
      await peers("workbook", file, workbook);
      return time("inspect", workbook);
    },
    "`train`": (file) => time("train", file),
    "`train`, leave-one-out": (file, isLarge) => (isLarge ? "–" : time("train", file, "--folds", "100000")),
    "`--language de`": (file) => time("train", file, "--language", "de"),
    "`--recipe j48`, no folds": (file) => untested(file, "--recipe", "j48"),
    "`--recipe rpart`, no folds": (file) => untested(file, "--recipe", "rpart"),
    "`--tune max-depth`, no outer folds": (file) => untested(file, "--tune", "max-depth"),
    ...Object.fromEntries(
      ["bagging", "forest", "adaboost", "boosting"].map((method) => [
        `\`--ensemble ${method}\`, 10 trees, no folds`,
        (/** @type {string} */ file) => untested(file, ...tenTrees(method)),
      ]),
    ),
    ...Object.fromEntries(
      ["rules", "python", "sql", "dot", "model"].map((format) => [
        `\`--export ${format}\` at depth 10`,
        (/** @type {string} */ file) => time(...exporting(format, file)),
      ]),
    ),
    "`predict`": (file) => {
      writeFileSync(model, espalier(...exporting("model", file)).out);
      return time("predict", model, file);
    },
    "`predict`, with that forest": (file) => {
      writeFileSync(model, espalier("train", file, ...tenTrees("forest"), "--export", "model").out);
      return time("predict", model, file);
    },
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) {
    const cells = [name];
    for (const [place, file] of tables.entries()) cells.push(await job(file, place > 0));
    rows.push(cells);
  }
  return markdown(["Milliseconds", "The loans sample", "100,000 × 20"], rows);
}
