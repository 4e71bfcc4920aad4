// The tables that the benchmark fits. Generated ones are seeded, and kept as CSV in the cache folder.
import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeSync } from "node:fs";
import { join } from "node:path";
import { randomLcg, randomNormal } from "d3-random";
import { cache, root } from "../scripts/lib/system.js";

/**
 * @typedef {{ uniform: () => number, normal: () => number }} Random
 * @typedef {(random: Random, column: number, row: number) => [text: string, effect: number]} MakeCell
 * @typedef {{ rows: number, columns: number, cell: MakeCell, classes: number,
 *   classOf?: (random: Random, row: number) => number }} Shape  No classes means regression.
 * @typedef {{ id: string, title: string, table: Shape | string, depth?: number | "none", criterion?: string,
 *   hasCategories?: boolean }} Workload
 */

/** @type {MakeCell} */
function number({ normal }) {
  const value = normal();
  return [value.toFixed(5), value];
}

/** @type {(values: (column: number) => number, prefix?: string) => MakeCell} */
const oneOf =
  (values, prefix = "") =>
  ({ uniform }, column) => {
    const value = Math.floor(uniform() * values(column));
    return [prefix + value, prefix ? 1.4 * Math.sin(7 * value + column) : (3.4 * (value + 0.5)) / values(column) - 1.7];
  };

/** @type {(share: number) => MakeCell} */
const blankIn = (share) => (random, column, row) =>
  random.uniform() < share ? ["", 0.5] : number(random, column, row);

/** @type {MakeCell} */
function clustered({ normal }) {
  const value = normal();
  return [(1000 * Math.round(value) + value / 1000).toFixed(8), value];
}

/** Prices, counts that are mostly zero, short lists and measurements. @type {MakeCell} */
function mixed(random, column, row) {
  const value = random.normal();
  if (column % 4 === 0) return [Math.exp(3 + 2 * value).toFixed(2), value];
  if (column % 4 === 1) return [value < 1 ? "0" : (900 * value).toFixed(0), value];
  return column % 4 === 2 ? oneOf(() => 3 + column, "k")(random, column, row) : [(50 + 9 * value).toFixed(1), value];
}

/** @type {(changes?: Partial<Shape>) => Shape} */
const shape = (changes) => ({ rows: 100_000, columns: 20, cell: number, classes: 2, ...changes });

/** @type {Workload[]} */
export const workloads = [
  { id: "numbers", title: "100,000 × 20 numbers", table: shape() },
  { id: "million", title: "1,000,000 × 20 numbers", table: shape({ rows: 1_000_000 }) },
  { id: "unlimited", title: "100,000 × 20, no depth limit", table: shape(), depth: "none" },
  { id: "entropy", title: "100,000 × 20, entropy", table: shape(), criterion: "entropy" },
  { id: "classes", title: "100,000 × 20, 7 classes", table: shape({ classes: 7 }) },
  { id: "regression", title: "100,000 × 20, regression", table: shape({ classes: 0 }) },
  { id: "blanks", title: "100,000 × 20, 10% blanks", table: shape({ cell: blankIn(0.1) }) },
  { id: "binary", title: "50,000 × 25 of 0 and 1", table: shape({ rows: 50_000, columns: 25, cell: oneOf(() => 2) }) },
  { id: "whole", title: "100,000 × 20 small whole numbers", table: shape({ cell: oneOf((at) => 5 + 5 * at) }) },
  {
    id: "categories",
    hasCategories: true,
    title: "100,000 × 18 of 5 to 90 categories",
    table: shape({ columns: 18, cell: oneOf((at) => 5 + 5 * at, "c") }),
  },
  { id: "wide", title: "1,000 × 2,000 numbers", table: shape({ rows: 1000, columns: 2000 }) },
  {
    id: "mixed",
    hasCategories: true,
    title: "250,000 × 12 mixed and skewed, 3 classes",
    table: shape({ rows: 250_000, columns: 12, cell: mixed, classes: 3 }),
  },
  { id: "adult", title: "Adult, 32,561 × 14", table: "classic/adult.data" },
  { id: "banknotes", title: "Banknotes, 1,372 × 4", table: "classic/data_banknote_authentication.txt" },
];

/** @type {Workload[]} */
export const corners = [
  {
    id: "noise",
    title: "30,000 × 3, 200 random classes, no depth limit",
    table: shape({ rows: 30_000, columns: 3, classOf: ({ uniform }) => Math.floor(200 * uniform()) }),
    depth: "none",
  },
  { id: "sparse", title: "100,000 × 20, 90% blanks", table: shape({ cell: blankIn(0.9) }) },
  { id: "clusters", title: "100,000 × 20 in tight clusters", table: shape({ cell: clustered }) },
  {
    id: "chain",
    title: "A chain 20,000 deep",
    table: shape({ rows: 20_001, columns: 1, cell: (_, __, row) => [`${row}`, 0], classOf: (_, row) => row % 2 }),
    depth: "none",
  },
];

/** A date, a category, a number with blanks, and otherwise numbers. @type {MakeCell} */
function everyKind(random, column, row) {
  const day = () => new Date(864e5 * Math.floor(20_000 * random.uniform())).toISOString().slice(0, 10);
  return column === 0 ? [day(), 0] : ([oneOf(() => 6, "k"), blankIn(0.1)][column - 1] ?? number)(random, column, row);
}

/** @type {Workload[]} */
export const ofEveryKind = [
  { id: "kinds-small", title: "1,000 × 20", table: shape({ rows: 1000, cell: everyKind }) },
  { id: "kinds-large", title: "500,000 × 20", table: shape({ rows: 500_000, cell: everyKind }) },
];

/** The path of a workload's CSV, whose last column is the target; nothing for public data that is absent. @param {Workload} workload */
export function fileOf({ id, table }) {
  if (typeof table === "string") return [join(root, "../shared/data", table)].find(existsSync);
  const path = join(cache, "bench", `${id}.csv`);
  if (!existsSync(path)) write(table, path);
  return path;
}

/** @param {string} id */
export function generated(id) {
  const path = [...workloads, ...corners, ...ofEveryKind].filter((workload) => workload.id === id).map(fileOf)[0];
  if (!path) throw new Error(`There is no workload ${id}.`);
  return path;
}

/** The target follows eight columns, two of them together, with noise. @param {Shape} shape @param {string} path */
function write({ rows, columns, cell, classes, classOf }, path) {
  const uniform = randomLcg(0.42);
  const random = { uniform, normal: randomNormal.source(uniform)() };
  mkdirSync(join(path, ".."), { recursive: true });
  const file = openSync(`${path}.part`, "w");
  let text = `${Array.from({ length: columns }, (_, column) => `x${column + 1}`)},target\n`;
  for (let row = 0; row < rows; row++) {
    const cells = Array.from({ length: columns }, (_, column) => cell(random, column, row));
    const effect = (/** @type {number} */ place) => cells[(place * 7 + 3) % columns]?.[1] ?? 0;
    const sum = [0, 1, 2, 3, 4, 5].reduce((sum, place) => sum + effect(place) / (1 + place / 2), 0);
    const signal = sum + effect(6) * effect(7) + 0.7 * random.normal();
    const target = classes
      ? `class${classOf?.(random, row) ?? Math.floor(classes / (1 + Math.exp(-signal)))}`
      : signal.toFixed(4);
    text += `${cells.map(([text]) => text)},${target}\n`;
    if (text.length > 1 << 20 || row === rows - 1) {
      writeSync(file, text);
      text = "";
    }
  }
  closeSync(file);
  renameSync(`${path}.part`, path);
}
