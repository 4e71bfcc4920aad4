// The real rpart holds out the same rows, and grows, prunes and predicts alike. Where gains tie, its rounding picks
// among them, which happens in about one table of 700; none of these seeds is such a one.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Spec } from "../../pkg/espalier.js";
import { rscript } from "../../scripts/lib/tools.js";
import { hasShared, shared, type Trained, type TrainedNode, train, write } from "../cli/command.ts";
import { ask, engine, loadBytes, loadTable, shares } from "../engine.ts";

interface Report extends Trained {
  nodes: (TrainedNode & { surrogates?: { column: string }[] })[];
  heldOut: number[][];
  cpTable: { cp: number; splits: number; relativeError: number }[];
}

const TABLES = Number(process.env.RPART_TABLES ?? 60);
const rising = (a: number, b: number) => a - b;
const leavesOf = ({ nodes }: Report) =>
  nodes.flatMap(({ rows, children }) => (children.length ? [] : rows)).sort(rising);
const close = (value: number) => expect.closeTo(value, 8);

/** Columns that follow one hidden value more or less, so that they can stand in for each other. */
function randomCase(seed: number) {
  const next = shares(seed);
  const below = (limit: number) => Math.floor(next() * limit);
  const pick = <T>(...choices: T[]) => choices[below(choices.length)] as T;
  const [classes, rows] = [pick(0, 0, 2, 2, 3, 4), 60 + below(300)];
  const columns = Array.from({ length: 2 + below(7) }, () => ({
    values: pick(2, 3, 5, 8, 40, 1000),
    isText: next() < 0.5,
    blanks: pick(0, 0, 0.05, 0.3),
    noise: pick(0.2, 0.6, 3),
  }));
  const row = () => {
    const hidden = next();
    const amounts = columns.map(({ noise }) => (hidden + noise * next()) / (1 + noise));
    const cells = columns.map(({ values, isText, blanks }, at) => {
      const value = Math.floor((amounts[at] ?? 0) * values);
      return next() < blanks ? "" : isText && values < 10 ? `v${(value * 7) % values}` : (value - 7) / 10;
    });
    const signal = (hidden + (amounts[1] ?? 0) + 0.6 * next()) % 1;
    const y = classes ? `c${Math.floor(signal * classes)}` : (100 * signal).toFixed(5);
    // A line with nothing in it would be no row at all.
    return [...cells, next() < 0.02 && cells.join("") ? "" : y].join();
  };
  const text = [[...columns.map((_, at) => `x${at}`), "y"].join(), ...Array.from({ length: rows }, row)].join("\n");
  const [minsplit, minbucket] = pick([20, 7], [20, 7], [12, 3], [30, 12]) as [number, number];
  const weights = classes && next() < 0.3 ? Array.from({ length: classes }, () => pick(0.5, 1, 2, 3)).join() : "none";
  const control = { minsplit, minbucket, maxdepth: pick(30, 30, 3), cp: pick(0.01, 0.01, 0.0013, 0.031, 0.4) };
  return { text, target: columns.length, given: { seed, share: pick(0.1, 0.25, 0.3), weights, ...control } };
}

function grow({ text, target, given }: ReturnType<typeof randomCase>) {
  const bytes = Buffer.from(text);
  loadTable(bytes);
  const spec: Spec = {
    file: 0,
    seed: given.seed,
    shuffleAs: "r",
    roles: { target, keep: Array.from({ length: target }, (_, column) => column) },
    testing: { kind: "share", share: given.share, shuffle: true },
    settings: {
      recipe: "rpart",
      options: {
        "min-split": `${given.minsplit}`,
        "min-leaf": `${given.minbucket}`,
        "max-depth": `${given.maxdepth}`,
        "class-weights": given.weights,
        cp: `${given.cp}`,
      },
    },
  };
  const report: Report = JSON.parse(ask({ kind: "report", spec, json: true }).text);
  loadBytes(1, Buffer.from(ask({ kind: "export", spec, format: "model", step: undefined }).text));
  loadBytes(2, bytes);
  const { csv } = ask({ kind: "predict-file", by: { model: 1 }, file: 2 });
  for (const file of [0, 1, 2]) engine.close(file);
  const lines = csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  const predicted = lines.filter((cells) => cells[target]).map((cells) => cells.at(-1) ?? "");
  return { report, predicted: report.classes ? predicted : predicted.map(Number) };
}

const r = await rscript();
if (!r) console.warn("Skipping the comparison with rpart: R with rpart was not found and could not be installed.");

test.skipIf(!r)("random tables give the real rpart's held-out rows, tree, cp table and predictions", () => {
  const cases = Array.from({ length: TABLES }, (_, seed) => randomCase(seed + 1));
  const rows = cases.map(({ text, given }) => ({ file: write(text), ...given }));
  const list = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map((it) => JSON.stringify(it)))];
  const script = [join(import.meta.dirname, "rpart.R"), write(`${list.join("\n")}\n`)];
  const printed = execFileSync(r ?? "", script, { encoding: "utf8", maxBuffer: 1 << 28 })
    .trim()
    .split("\n");
  let surrogates = 0;
  cases.forEach((one, place) => {
    const [peer, { report, predicted }] = [JSON.parse(printed[place] ?? ""), grow(one)];
    const splits = report.nodes.filter(({ column }) => column);
    surrogates += splits.flatMap((node) => node.surrogates ?? []).length;
    const ours = {
      heldOut: report.heldOut[0],
      splits: splits
        .map((it) => [it.rows, it.column, ...(it.surrogates ?? []).map(({ column }) => column)].join(" "))
        .sort(),
      leaves: leavesOf(report),
      cps: report.cpTable.map(({ cp }) => cp),
      sizes: report.cpTable.map(({ splits }) => splits),
      errors: report.cpTable.map(({ relativeError }) => relativeError),
      predicted,
    };
    expect.soft(ours, `seed ${one.given.seed}`).toEqual({
      ...peer,
      splits: peer.splits.sort(),
      leaves: peer.leaves.sort(rising),
      cps: peer.cps.map(close),
      errors: peer.errors.map(close),
      predicted: report.classes ? peer.predicted : peer.predicted.map(close),
    });
  });
  expect(surrogates).toBeGreaterThan(5 * TABLES);
});

test.runIf(hasShared())("public tables give the trees and cp tables that R printed", () => {
  const { trees } = JSON.parse(readFileSync(shared("expected/rpart.json"), "utf8"));
  expect(trees.length).toBeGreaterThan(0);
  for (const { file, target, task, columns, cp, leaves, rootLoss, loss, cpTable } of trees) {
    const flags = ["--recipe", "rpart", "--target", target, "--task", task, "--cp", `${cp}`, "--folds", "none"];
    const report = train(
      shared(`data/classic/${file}`),
      ...flags,
      ...columns.flatMap((name: string) => ["--only", name]),
    ) as Report;
    expect(leavesOf(report), file).toEqual(leaves);
    expect(report.cpTable.at(-1)?.relativeError).toEqual(close(loss / rootLoss));
    expect(report.cpTable, file).toEqual(
      cpTable.map((line: Report["cpTable"][0]) => ({
        ...line,
        cp: close(line.cp),
        relativeError: close(line.relativeError),
      })),
    );
  }
});
