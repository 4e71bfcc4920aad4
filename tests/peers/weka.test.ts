// The j48 recipe against the real Weka, and against its recorded trees of public data sets.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { weka } from "../../scripts/lib/tools.js";
import { hasShared, shared, write } from "../cli/command.ts";
import { ask, engine, loadBytes, loadTable, shares } from "../engine.ts";

const TABLES = Number(process.env.ESPALIER_TABLES ?? 60);

function grow(arff, options, { folds, seed }, roles = {}) {
  loadTable(Buffer.from(arff));
  const testing = { kind: "folds", count: folds, shuffle: true };
  const spec = { file: 0, roles, settings: { recipe: "j48", options }, testing, seed, shuffleAs: "weka" };
  return { spec, ...JSON.parse(ask({ kind: "report", spec, json: true }).text) };
}

/** Numbers and categories, some with blanks, with values that are declared out of order or are in no row. */
function randomCase(seed) {
  const next = shares(seed);
  const below = (limit) => Math.floor(next() * limit);
  const pick = (items) => items[below(items.length)];
  const declare = (prefix, count) =>
    Array.from({ length: count }, (_, index) => [next(), prefix + index])
      .sort(([a], [b]) => a - b)
      .map(([, name]) => name);
  const column = () => {
    const [blanks, effect, size] = [pick([0, 0, 0.1, 0.35]), pick([0, 1, 2]), pick([2, 3, 3, 5, 14])];
    if (next() < 0.5) {
      const digits = pick([0, 1, 3]);
      return { blanks, effect, type: "numeric", cell: (share) => (share * 12 - 3).toFixed(digits) };
    }
    const values = declare("v", size + below(2));
    return { blanks, effect, type: `{${values}}`, cell: (share) => `v${Math.floor(share * size)}` };
  };
  const columns = Array.from({ length: 2 + below(5) }, column);
  const [used, noise, unlabelled] = [2 + below(3), pick([0.1, 0.4]), pick([0, 0, 0.1])];
  const classes = declare("k", used + below(2));
  const rows = Array.from({ length: pick([25, 60, 150, 400]) }, () => {
    const drawn = columns.map(next);
    const sum = columns.reduce((sum, { effect }, place) => sum + effect * drawn[place], 0);
    const label = next() < unlabelled ? "?" : `k${next() < noise ? below(used) : Math.floor(1.5 * sum) % used}`;
    return [...columns.map(({ blanks, cell }, place) => (next() < blanks ? "?" : cell(drawn[place]))), label];
  });
  const header = [...columns.map(({ type }, place) => `x${place} ${type}`), `y {${classes}}`];
  const arff = `@relation r\n${header.map((line) => `@attribute ${line}\n`).join("")}@data\n${rows.join("\n")}\n`;
  const [least, confidence] = [pick([1, 2, 2, 5]), pick(["0.25", "0.25", "0.1", "0.5", "none"])];
  return {
    arff,
    classes,
    labels: rows.map((row) => row.at(-1)),
    roles: { target: columns.length, task: "classify", keep: [...columns.keys()] },
    options: { "min-leaf": String(least), confidence },
    flags: `-M ${least} ${confidence === "none" ? "-U" : `-C ${confidence}`}`,
    folds: 3 + below(3),
    seed: below(1000),
  };
}

/** By the way to each leaf: its class, its weight and its mistakes. */
function leavesOf({ nodes, classes }) {
  const leaves = {};
  for (const waiting = [[0, ""]]; waiting.length > 0; ) {
    const [index, way] = waiting.pop();
    const { column, threshold, groups, children, rows, counts, prediction } = nodes[index];
    if (children.length === 0) leaves[way] = [prediction, rows, rows - counts[classes.indexOf(prediction)]];
    const answer = (place) => (groups ? `= ${groups[place]}` : `${place ? ">" : "<="} ${threshold}`);
    waiting.push(...children.map((child, place) => [child, `${way}/${column} ${answer(place)}`]));
  }
  return leaves;
}

/** The same from Weka's text, which has two decimals. */
function printedLeaves(text) {
  const [leaves, way] = [{}, []];
  for (const line of text.split("\n").filter((line) => /^(\||x\d|: )/.test(line))) {
    const [, bars, answer, label, rows, wrong] = /^([| ]*)([^:]*)(?:: (\S+) \(([\d.]+)\/?([\d.]*)\))?/.exec(line);
    way.splice(bars.length / 4, way.length, answer && `/${answer.replace(/ -0$/, " 0")}`);
    if (label) leaves[way.join("")] = [label, ...[rows, wrong].map((it) => expect.closeTo(Number(it), 1.99))];
  }
  return leaves;
}

const tools = await weka();
if (!tools) console.warn("Skipping the comparison with Weka, which was not found and could not be installed.");

test.skipIf(!tools)("random tables get the real Weka's trees, probabilities, folds and accuracy", () => {
  const cases = Array.from({ length: TABLES }, (_, seed) => randomCase(seed + 1));
  const input = cases.map((it) => [write(it.arff, "arff"), it.folds, it.seed, it.flags].join("\t")).join("\n");
  const call = ["-cp", tools.jar, join(import.meta.dirname, "Weka.java")];
  const printed = execFileSync(tools.java, call, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  const answers = printed.trim().split("\n").map(JSON.parse);
  expect(answers).toHaveLength(TABLES);
  let raised = 0;
  for (const [index, one] of cases.entries()) {
    const [ours, theirs, name] = [grow(one.arff, one.options, one, one.roles), answers[index], `table ${index + 1}`];
    expect.soft(leavesOf(ours), name).toEqual(printedLeaves(theirs.text));
    raised += ask({ kind: "tree", spec: ours.spec }).raised.length;

    const labelled = [...one.labels.keys()].filter((row) => one.labels[row] !== "?");
    const inFold = (_, fold) => labelled.filter((row) => theirs.foldOf[row] === fold).map((row) => row + 1);
    expect.soft(ours.heldOut, name).toEqual(Array.from({ length: one.folds }, inFold));
    const likeliest = (chances) => one.classes[chances.findIndex((chance) => chance > Math.max(...chances) - 1e-6)];
    const right = labelled.filter((row) => likeliest(theirs.heldOut[row]) === one.labels[row]);
    expect.soft(ours.score, name).toBeCloseTo(right.length / labelled.length, 12);

    loadBytes(1, Buffer.from(ask({ kind: "export", spec: ours.spec, format: "model" }).text));
    loadBytes(2, Buffer.from(one.arff));
    const { csv } = ask({ kind: "predict-file", by: { model: 1 }, file: 2, probabilities: true });
    const lines = csv.trim().split("\n").slice(1);
    const cells = lines.map((line) => line.split(",").slice(-1 - ours.classes.length));
    const chances = (all) => ours.classes.map((label) => expect.closeTo(all[one.classes.indexOf(label)], 9));
    expect
      .soft(
        cells.map((row) => [...row.slice(0, -1).map(Number), row.at(-1)]),
        name,
      )
      .toEqual(theirs.trained.map((all) => [...chances(all), likeliest(all)]));
    for (const file of [0, 1, 2]) engine.close(file);
  }
  expect(raised, "some tables must raise a branch").toBeGreaterThan(0);
});

const present = hasShared();

describe.skipIf(!present)("public data sets", () => {
  const cases = present ? JSON.parse(readFileSync(shared("expected/j48.json"), "utf8")).cases : [];

  test.each(cases.map((it) => [`${it.file} ${it.options.join(" ")}`, it]))("%s", (_, expected) => {
    const options = expected.options.length > 0 ? { [expected.options[0].slice(2)]: expected.options[1] } : {};
    const tree = grow(readFileSync(shared(`data/classic/${expected.file}`)), options, { folds: 10, seed: 1 });
    const leaves = Object.values(leavesOf(tree)).map(([, ...sizes]) => sizes.map((size) => Number(size.toFixed(2))));
    expect([leaves.length, tree.nodes.length]).toEqual([expected.wekaLeaves, expected.wekaSize]);
    expect(leaves.filter(([rows]) => rows > 0).sort((a, b) => a[0] - b[0] || a[1] - b[1])).toEqual(expected.leaves);
    expect(tree.score).toBeCloseTo(expected.right / expected.rows, 12);
    engine.close(0);
  });
});
