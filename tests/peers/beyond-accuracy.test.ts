// Probabilities, and the scores made of them, against the real scikit-learn on the same folds. It works in f32, so
// every value is a multiple of 1/8.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Spec } from "../../pkg/espalier.js";
import { python } from "../../scripts/lib/tools.js";
import { ask, engine, loadTable, shares } from "../engine.ts";

interface Peer {
  heldOut: Record<string, number>;
  training: Record<string, number>;
  confusion?: number[][];
  probabilities?: number[][];
  curve?: number[][];
  shuffled?: [mean: number, deviation: number][];
}

const kinds = [
  { classes: 2, boosts: false },
  { classes: 2, boosts: false, weights: "balanced" },
  { classes: 3, boosts: false },
  { classes: 0, boosts: false },
  { classes: 2, boosts: true },
  { classes: 3, boosts: true },
  { classes: 0, boosts: true },
];

function ours({ classes, boosts, weights }: (typeof kinds)[number], folds: boolean, seed: number) {
  const next = shares(seed);
  const rows = Array.from({ length: 360 }, () => Array.from({ length: 3 }, next));
  const signal = ([a = 0, b = 0]: number[]) => (next() < 0.2 ? next() : ((2 * a + b) / 3) ** 1.5);
  const y = rows.map(signal).map((share) => (classes ? Math.floor(share * classes) : Math.floor(share * 800) / 8));
  const x = rows.map((row) => row.map((share) => Math.floor(share * 8000) / 8));
  const bytes = Buffer.from(`x0,x1,x2,y\n${x.map((row, place) => `${row},${y[place]}\n`).join("")}`);
  loadTable(bytes);
  const options = {
    "min-leaf": "15",
    ...(boosts ? { ensemble: "boosting", trees: "8", "max-depth": "2" } : classes > 0 && { criterion: "entropy" }),
    ...(weights && { "class-weights": weights }),
  };
  const spec: Spec = {
    file: 0,
    roles: { target: 3, task: classes ? "classify" : "regress" },
    settings: { options },
    testing: folds ? { kind: "folds", count: 3, shuffle: true } : { kind: "share", share: 0.4, shuffle: true },
  };
  const report = JSON.parse(ask({ kind: "report", spec, json: true, also: { training: true, shuffled: true } }).text);
  engine.open(1, bytes.length);
  engine.append(1, bytes);
  const predicted = classes > 0 && !boosts && ask({ kind: "predict-file", by: { spec }, file: 1, probabilities: true });
  const lines = predicted ? predicted.csv.trim().split("\n").slice(1) : undefined;
  return {
    given: { x, y, folds: report.heldOut, regress: !classes, boosts, weights },
    report,
    curve: ask({ kind: "roc", spec })?.curve.map(({ falseAlarms, found }) => [falseAlarms, found]),
    probabilities: lines?.map((line) => line.split(",").slice(4, -1).map(Number)),
  };
}

const nearly = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 9)]));
const nearlyAll = (rows?: number[][]) => rows?.map((row) => Object.values(nearly(row)));

test("log loss, the ROC curve, its area, MSE, R², probabilities and shuffled columns are scikit-learn's", async () => {
  const cases = kinds.flatMap((kind, seed) => [true, false].map((folds) => ours(kind, folds, seed + 1)));
  const printed = execFileSync(await python(), [join(import.meta.dirname, "beyond_accuracy.py")], {
    input: JSON.stringify(cases.map(({ given }) => given)),
  });
  const peers: Peer[] = JSON.parse(String(printed));
  expect(peers).toHaveLength(cases.length);
  for (const [index, { report, curve, probabilities }] of cases.entries()) {
    const [peer, name] = [peers[index] as Peer, JSON.stringify(kinds[index >> 1])];
    expect(report, name).toMatchObject(nearly(peer.heldOut));
    expect("auc" in report, name).toBe("auc" in peer.heldOut);
    expect(report.training, name).toEqual({ ...nearly(peer.training), confusion: peer.confusion });
    expect(curve, name).toEqual(nearlyAll(peer.curve));
    if (probabilities) expect(probabilities, name).toEqual(nearlyAll(peer.probabilities));
    // The two shuffle differently: the means of 20 and of 30 tries differ by 0.29 deviations as a rule.
    for (const [place, [mean, deviation]] of (peer.shuffled ?? []).entries()) {
      const own = report.shuffled.find(({ column }: { column: string }) => column === `x${place}`)?.worse ?? 0;
      expect(Math.abs(own - mean), name).toBeLessThanOrEqual(1.2 * deviation + 1e-12);
    }
  }
});
