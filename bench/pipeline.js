// Reading, the whole command, and how time and memory grow.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import Papa from "papaparse";
import { against, best, espalier, figure, markdown, peakBytes, peers, script, train } from "./measure.js";
import { generated } from "./workloads.js";

const MB = 1e6;
const DEPTH = ["--max-depth", "10"];

/** @param {string} file */
export function papaParseMs(file) {
  const text = readFileSync(file, "latin1");
  return best(() => {
    const start = performance.now();
    Papa.parse(text, { dynamicTyping: true });
    return performance.now() - start;
  });
}

/** @param {string} file */
const readMs = (file) => best(() => train(file, "--max-depth", "0", "--folds", "none").timings.readMs);

export async function pipeline() {
  const [file, large] = [generated("numbers"), generated("million")];
  const accented = file.replace(/\.csv$/, "-1252.csv");
  writeFileSync(accented, readFileSync(file, "latin1").replace(/class\d\n$/, "café\n"), "latin1");
  /** @type {string[][]} */
  const rows = [];
  /** @type {(what: string, ours: string, beside: string, ratio: number, goal: number, bound?: "most") => void} */
  const row = (what, ours, beside, ratio, goal, bound) =>
    void rows.push([what, ours, beside, against(ratio, goal, bound), `${bound ? "≤" : "≥"} ${goal}×`]);
  const ms = (/** @type {number} */ value) => `${figure(value)} ms`;
  const mb = (/** @type {number} */ bytes) => `${figure(bytes / MB)} MB`;

  const [read, readAccented, papa] = [readMs(file), readMs(accented), papaParseMs(file)];
  const pandas = Number((await peers("read", file)).out);
  row(`Reading ${mb(statSync(file).size)}`, ms(read), `PapaParse ${ms(papa)}`, papa / read, 8);
  row("The same", ms(read), `pandas ${ms(pandas)}`, pandas / read, 1);
  row("The same in Windows-1252", ms(readAccented), `PapaParse ${ms(papa)}`, papa / readAccented, 5);
  const readLarge = readMs(large);
  row("Reading ten times the rows", ms(readLarge), ms(read), readLarge / read, 12, "most");

  /** @param {string} path */
  const wholeMs = (path) => best(() => espalier("train", path, ...DEPTH).ms);
  const [whole, wholeLarge, job] = [wholeMs(file), wholeMs(large), (await peers("job", file, "10")).ms];
  row("The command: start, read, fit, five folds", ms(whole), `pandas and scikit-learn ${ms(job)}`, job / whole, 20);
  row("The same on ten times the rows", ms(wholeLarge), ms(whole), wholeLarge / whole, 13, "most");
  const [peak, peakLarge, size] = [peakBytes(file, ...DEPTH), peakBytes(large, ...DEPTH), statSync(large).size];
  row("Its peak memory on ten times the rows", mb(peakLarge), mb(peak), peakLarge / peak, 11, "most");
  row("The same", mb(peakLarge), `the file ${mb(size)}`, peakLarge / size, 4, "most");

  const { first, retrained, reopened } = script("engine.js", "growth", large);
  row(
    "Engine memory after 50 retrains",
    mb(retrained),
    `after the first ${mb(first)}`,
    retrained / first,
    1.05,
    "most",
  );
  row("And after 10 new files", mb(reopened), `after the first ${mb(first)}`, reopened / first, 1.05, "most");
  const { all, deepest } = script("engine.js", "judging", file);
  row(
    "Tree, five folds, depth curve, pruning path",
    ms(all),
    `one fit at depth 13 ${ms(deepest)}`,
    all / deepest,
    6,
    "most",
  );
  return markdown(["What", "Espalier", "Beside", "Ratio", "Goal"], rows);
}
