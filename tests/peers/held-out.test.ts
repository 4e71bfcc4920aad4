// The rows that other tools hold out.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { python } from "../../scripts/lib/tools.js";
import { ask, engine, loadTable, reply, shares } from "../engine.ts";

function report(y, { regress = false, seed, share, folds }, shuffleAs) {
  const text = `x,y\n${y.map((value, row) => `${row % 7},${value}\n`).join("")}`;
  loadTable(Buffer.from(text));
  const shuffle = seed !== null;
  const testing = share ? { kind: "share", share, shuffle } : { kind: "folds", count: folds, shuffle };
  const roles = { target: 1, task: regress ? "regress" : "classify" };
  const spec = { file: 0, roles, testing, seed: seed ?? 0, shuffleAs };
  return { spec, json: () => JSON.parse(ask({ kind: "report", spec, json: true }).text) };
}

test("are those of the real scikit-learn", async () => {
  const next = shares(7);
  const below = (limit) => Math.floor(next() * limit);
  const cases = Array.from({ length: 60 }, (_, index) => ({
    y: Array.from({ length: 40 + below(300) }, () => below(4)),
    regress: index % 3 === 0,
    seed: index % 5 === 0 ? null : below(2 ** 32),
    ...(index % 2 ? { share: (5 + below(90)) / 100 } : { folds: 2 + below(6) }),
  }));
  const printed = execFileSync(await python(), [join(import.meta.dirname, "held_out.py")], {
    input: JSON.stringify(cases),
  });
  expect(cases.map((one) => report(one.y, one, "scikit-learn").json().heldOut)).toEqual(JSON.parse(String(printed)));
  engine.close(0);
});

test("are those that R's sample leaves", () => {
  const y = Array.from({ length: 10 }, (_, row) => row % 2);
  // In R, sample(10) begins 1 5 10 8 2 after set.seed(42), and 3 10 2 8 6 after set.seed(123).
  expect(report(y, { seed: 42, share: 0.5 }, "r").json().heldOut).toEqual([[3, 4, 6, 7, 9]]);
  expect(report(y, { seed: 123, share: 0.5 }, "r").json().heldOut).toEqual([[1, 4, 5, 7, 9]]);
  const { spec } = report(y, { seed: 1, folds: 2 }, "r");
  expect(reply({ kind: "fit", spec })).toMatchObject({ problem: { badCall: true } });
});

test("are those of Weka's folds, whose accuracy is pooled over rows", () => {
  const y = [..."abacab?bcaabcbaab?ca"].map((label) => label.replace("?", ""));
  const { heldOut, folds, score } = report(y, { seed: 1, folds: 4 }, "weka").json();
  // As Weka 3.6.14's StratifiedRemoveFolds gives them with -N 4 -S 1.
  expect(heldOut).toEqual([
    [2, 3, 8, 11, 13],
    [6, 10, 12, 16, 19],
    [1, 9, 14, 20],
    [4, 5, 15, 17],
  ]);
  expect(score).toBeCloseTo(folds.reduce((right, fold) => right + fold.score * fold.rows, 0) / 18, 12);
});
