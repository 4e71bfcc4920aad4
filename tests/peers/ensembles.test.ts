// Where nothing ties, AdaBoost and boosting are scikit-learn's. Large leaves keep ties away, and as it works in f32,
// every value here is a multiple of 1/8.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Spec } from "../../pkg/espalier.js";
import { python } from "../../scripts/lib/tools.js";
import { ask, loadBytes, loadTable, shares } from "../engine.ts";

interface Peer {
  errors: number[];
  says: number[];
  predictions: number[];
  probabilities: number[][] | null;
  importances: number[];
  outOfBag: number;
}

const NAMES = ["x0", "x1", "x2", "x3", "x4", "x5"];
const usual = { classes: 2, trees: 12, depth: 2, leaf: 20, rate: 1, weights: null as string | null };
const exact = [
  { ensemble: "adaboost", depth: 1, leaf: 1, trees: 30 },
  { ensemble: "adaboost", classes: 4, rate: 0.5 },
  { ensemble: "adaboost", classes: 3, weights: "balanced" },
  { ensemble: "boosting", classes: 0, depth: 3, rate: 0.1 },
  { ensemble: "boosting", rate: 0.3 },
  { ensemble: "boosting", classes: 4, rate: 0.2 },
  { ensemble: "boosting", classes: 3, rate: 0.2, weights: "balanced" },
];
const forests = [3, 0].map((classes) => ({ ensemble: "forest", classes, trees: 60, leaf: 1 }));

function table(seed: number, count: number, classes: number) {
  const next = shares(seed);
  const rows = Array.from({ length: count }, () => NAMES.map(next));
  const signal = ([a = 0, b = 0, c = 0]: number[]) => (next() < 0.15 ? next() : (a * a + b + b * c) / 3) ** 0.7;
  const y = rows.map(signal).map((share) => (classes ? Math.floor(share * classes) : Math.floor(share * 800) / 8));
  return { x: rows.map((row) => row.map((share) => Math.floor(share * 8000) / 8)), y };
}

const cases = [...exact, ...forests].map((given, place) => {
  const settings = { ...usual, ...given };
  const unseen = table(100 + place, 1500, settings.classes);
  return { ...settings, ...table(place + 1, 600, settings.classes), new: unseen.x, truths: unseen.y };
});
const peers: Peer[] = JSON.parse(
  String(
    execFileSync(await python(), [join(import.meta.dirname, "ensembles.py")], {
      input: JSON.stringify(cases),
      maxBuffer: 1 << 26,
    }),
  ),
);
const pairs = cases.map((own, place) => ({ ...own, peer: peers[place] as Peer }));

function grow({ ensemble, classes, trees, depth, leaf, rate, weights, x, y, new: unseen }: (typeof cases)[number]) {
  const csv = (lines: unknown[][]) => new TextEncoder().encode(lines.join("\n"));
  loadTable(csv([[...NAMES, "y"], ...x.map((row, place) => [...row, y[place]])]));
  loadBytes(1, csv([NAMES, ...unseen]));
  const options = {
    ensemble,
    trees: String(trees),
    "min-leaf": String(leaf),
    "class-weights": weights ?? "none",
    ...(ensemble !== "forest" && { "max-depth": String(depth), "learning-rate": String(rate) }),
  };
  const roles = {
    target: NAMES.length,
    task: classes ? "classify" : "regress",
    keep: [...NAMES.keys()],
  } satisfies Spec["roles"];
  const spec: Spec = { file: 0, roles, settings: { options } };
  const predicted = ask({ kind: "predict-file", by: { spec }, file: 1, probabilities: classes > 0 }).csv;
  const lines = predicted.trim().split("\n").slice(1);
  const added = lines.map((line) => line.split(",").slice(NAMES.length).map(Number));
  return {
    view: ask({ kind: "ensemble", spec, heldOut: false }),
    predictions: added.map((cells) => cells.at(-1) as number),
    probabilities: added.flatMap((cells) => cells.slice(0, -1)),
  };
}

function expectNear(found: (number | undefined)[], expected: number[]): void {
  expect(found).toHaveLength(expected.length);
  const distances = expected.map((value, place) => Math.abs(value - (found[place] ?? Number.NaN)));
  expect(Math.max(0, ...distances)).toBeLessThan(1e-9);
}

test.each(pairs.slice(0, exact.length))("$ensemble with $classes classes and weights $weights is the same", (one) => {
  const { view, predictions, probabilities } = grow(one);
  if (one.ensemble === "adaboost") {
    expectNear(
      view.members.map(({ error }) => error),
      one.peer.errors,
    );
    expectNear(
      view.members.map(({ say }) => say),
      one.peer.says,
    );
  }
  expectNear(predictions, one.peer.predictions);
  expectNear(probabilities, one.peer.probabilities?.flat() ?? []);
  const share = (column: number) => view.importances.find((it) => it.column === column)?.share ?? 0;
  expectNear([...NAMES.keys()].map(share), one.peer.importances);
});

test.each(pairs.slice(exact.length))("a forest with $classes classes scores within noise of its own", (one) => {
  const { view, predictions } = grow(one);
  const score = (guesses: number[]) => {
    const losses = one.truths.map((truth, row) => (truth - (guesses[row] ?? Number.NaN)) ** 2);
    const mean = losses.reduce((sum, loss) => sum + (one.classes ? Number(loss === 0) : loss), 0) / losses.length;
    return one.classes ? mean : Math.sqrt(mean);
  };
  expect(Math.abs(score(predictions) / score(one.peer.predictions) - 1)).toBeLessThan(0.025);
  expect(Math.abs((view.points.at(-1)?.outOfBag?.value ?? 0) / one.peer.outOfBag - 1)).toBeLessThan(0.04);
});
