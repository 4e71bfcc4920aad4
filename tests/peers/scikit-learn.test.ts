// Where nothing ties, the real scikit-learn grows, scores and prunes the same trees. It works in f32, so every value
// here is a moderate multiple of 1/8.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Spec } from "../../pkg/espalier.js";
import { python } from "../../scripts/lib/tools.js";
import type { Trained, TrainedNode } from "../cli/command.ts";
import { ask, loadTable, shares } from "../engine.ts";

interface Peer {
  tree: {
    nodes: (Omit<TrainedNode, "children"> & { weights?: number[] })[];
    importances: number[];
    alphas: number[];
    leaves: number[];
  } | null;
  folds: { scores: number[]; score: number; confusion?: number[][]; byAlpha: number[]; byDepth: number[] } | null;
}

interface Report extends Trained {
  score: number;
  confusion?: number[][];
  importances: { column: string; share: number }[];
}

const COLUMNS = 4;
const TABLES = 8;
const kinds = [
  { name: "plain", blanks: 0, options: {} },
  { name: "blanks", blanks: 0.15, options: {} },
  { name: "max-leaves", blanks: 0, options: { "max-leaves": 6 } },
  { name: "ccp-alpha", blanks: 0, options: { "ccp-alpha": 0.015 } },
  { name: "balanced", blanks: 0.15, options: { "max-leaves": 8 }, weights: "balanced" },
  { name: "listed weights", blanks: 0, options: { "ccp-alpha": 0.01 }, weights: "0=0.7,1=3.1" },
];
const peerWeights: Record<string, unknown> = { balanced: "balanced", "0=0.7,1=3.1": { 0: 0.7, 1: 3.1 } };
const peerNames: Record<string, string> = {
  "max-depth": "max_depth",
  "min-split": "min_samples_split",
  "min-leaf": "min_samples_leaf",
  "max-leaves": "max_leaf_nodes",
  "ccp-alpha": "ccp_alpha",
};
const pythonPath = await python();

function table(seed: number, blanks: number, classes: number) {
  const next = shares(seed);
  const rows = Array.from({ length: 400 }, () => Array.from({ length: COLUMNS }, next));
  const signal = ([a = 0, b = 0, c = 0]: number[]) => (next() < 0.3 ? next() : (a + b * c * 2) % 1);
  const y = rows.map(signal).map((share) => (classes ? Math.floor(share * classes) : Math.floor(share * 32) / 8));
  const cell = (share: number, column: number) =>
    next() < blanks ? null : Math.floor(share * (column === 2 ? 9 : 800)) / 8 - 20;
  return { x: rows.map((row) => row.map(cell)), y };
}

function grow(criterion: string, kind: (typeof kinds)[number], seed: number) {
  const isRegression = criterion === "variance";
  const { x, y } = table(seed, kind.blanks, isRegression ? 0 : 2 + (seed % 3));
  const lines = [["x0", "x1", "x2", "x3", "y"], ...x.map((row, place) => [...row, y[place]])];
  loadTable(new TextEncoder().encode(lines.join("\n")));
  const limits = { "max-depth": 3 + (seed % 2), "min-split": 30, "min-leaf": seed % 4 ? 8 : 1, ...kind.options };
  const renamed = <T>(entry: (name: string, value: number) => [string, T]) =>
    Object.fromEntries(Object.entries(limits).map(([name, value]) => entry(name, value)));
  const spec: Spec = {
    file: 0,
    seed,
    roles: { target: COLUMNS, task: isRegression ? "regress" : "classify" },
    settings: {
      options: {
        ...renamed((name, value) => [name, String(value)]),
        criterion,
        "class-weights": kind.weights ?? "none",
      },
    },
    testing: { kind: "folds", count: 3, shuffle: true },
  };
  const settings = {
    ...renamed((name, value) => [peerNames[name] ?? name, value]),
    criterion: isRegression ? "squared_error" : criterion,
    ...(kind.weights && { class_weight: peerWeights[kind.weights] }),
  };
  const curves = ask({ kind: "curves", spec });
  const foldAlphas = curves.pruning.map(({ setting }) => setting);
  return {
    given: { settings, x, y, foldAlphas, folds: ask({ kind: "scores", spec, curves: true })?.strip },
    report: JSON.parse(ask({ kind: "report", spec, json: true }).text) as Report,
    curves,
  };
}

const close = (value: number) => expect.closeTo(value, 9);

const groups = ["gini", "entropy", "variance"].flatMap((criterion) =>
  kinds
    .filter(({ weights }) => !weights || criterion !== "variance")
    .map((kind) => ({
      name: `${criterion}, ${kind.name}`,
      cases: Array.from({ length: TABLES }, (_, seed) => grow(criterion, kind, seed)),
    })),
);
const input = JSON.stringify(groups.flatMap(({ cases }) => cases.map(({ given }) => given)));
const script = join(import.meta.dirname, "scikit_learn.py");
const answers: Peer[] = JSON.parse(String(execFileSync(pythonPath, [script], { input, maxBuffer: 1 << 28 })));

test.each(groups.map((group, place) => ({ ...group, peers: answers.slice(place * TABLES, (place + 1) * TABLES) })))(
  "$name",
  ({ cases, peers }) => {
    expect(peers.filter(({ tree }) => tree).length, "trees with no tie").toBeGreaterThanOrEqual(TABLES / 2);
    expect(peers.filter(({ folds }) => folds).length, "folds with no tie").toBeGreaterThanOrEqual(TABLES / 4);

    cases.forEach(({ report, curves }, seed) => {
      const { tree, folds } = peers[seed] ?? {};
      if (!tree) return;
      const nodes = tree.nodes.map(({ prediction, weights, ...node }) => ({
        ...node,
        prediction: typeof prediction === "number" ? close(prediction) : prediction,
        ...(weights && { weights: weights.map(close) }),
        children: expect.anything(),
      }));
      expect(report.nodes, `seed ${seed}`).toEqual(nodes);
      const share = (place: number) => report.importances.find(({ column }) => column === `x${place}`)?.share ?? 0;
      expect(tree.importances.map((_, place) => share(place))).toEqual(tree.importances.map(close));
      expect(curves.pruning.map(({ least }) => least)).toEqual(tree.alphas.map(close));
      expect(curves.pruning.map(({ leaves }) => leaves)).toEqual(tree.leaves);
      if (!folds) return;
      expect(report.folds.map(({ score }) => score)).toEqual(folds.scores.map(close));
      expect([report.score, report.confusion]).toEqual([close(folds.score), folds.confusion]);
      expect(curves.pruning.map(({ heldOut }) => heldOut?.value)).toEqual(folds.byAlpha.map(close));
      const depths = curves.depths.slice(1, 1 + folds.byDepth.length);
      expect(depths.map(({ heldOut }) => heldOut?.value)).toEqual(folds.byDepth.map(close));
    });
  },
);
