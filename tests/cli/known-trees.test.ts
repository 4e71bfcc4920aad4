import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { samples } from "../../www/samples/index.ts";
import { espalier, fixture, hasShared, run, sample, shared, type Trained, train } from "./command.ts";

const leaves = ({ nodes }: Trained) => nodes.filter((node) => node.children.length === 0);
const isPure = (node: { counts?: number[] }) => node.counts?.filter(Boolean).length === 1;
const questions = ({ nodes }: Trained) =>
  nodes.flatMap(({ column, threshold }) => (column ? [[column, threshold]] : []));

/** The same value, with each decimal matched to a relative 1e-12. */
function nearly(value: unknown): unknown {
  if (typeof value === "number" && !Number.isInteger(value)) {
    return expect.closeTo(value, -Math.log10(2e-12 * Math.abs(value)));
  }
  if (Array.isArray(value)) return value.map(nearly);
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, nearly(entry)]));
}

const present = hasShared();

describe.skipIf(!present)("public data sets", () => {
  const cases: { file: string; args: string[]; foldScores: number[]; nodes: unknown[] }[] = present
    ? JSON.parse(readFileSync(shared("expected/trees.json"), "utf8"))
    : [];

  test.each(cases.map((it) => [`${it.file} ${it.args.join(" ")}`, it] as const))("%s", (_, expected) => {
    const { nodes, folds } = train(shared(expected.file), ...expected.args);
    expect(nodes).toEqual(nearly(expected.nodes));
    expect(folds.map((fold) => fold.score)).toEqual(nearly(expected.foldScores));
  });

  test("Hitters with three leaves is the tree of An Introduction to Statistical Learning", () => {
    const columns = ["--target", "Salary", "--only", "Years", "--only", "Hits"];
    const tree = train(shared("data/classic/Hitters.csv"), ...columns, "--max-leaves", "3");
    expect(questions(tree).join(" ")).toBe("Years,4.5 Hits,117.5");
    expect(leaves(tree).map((leaf) => Number(leaf.prediction).toFixed(2))).toEqual(["225.83", "464.92", "949.17"]);
    expect(tree.classes).toBeUndefined();
  });

  test("golf by gain ratio is Quinlan's tree", () => {
    const tree = train(shared("data/classic/golf.csv"), "--recipe", "id3", "--criterion", "gain-ratio");
    expect(questions(tree).join(" ")).toBe("Outlook, Wind, Humidity,77.5");
  });
});

describe("textbook samples", () => {
  test("PlayTennis under ID3 is Mitchell's tree", () => {
    const tree = train(sample("playtennis"), "--recipe", "id3");
    expect(questions(tree).map(([column]) => column)).toEqual(["Outlook", "Wind", "Humidity"]);
    expect(tree.nodes[0]).toMatchObject({ counts: [5, 9], groups: [["Overcast"], ["Rain"], ["Sunny"]] });
    expect(leaves(tree).every(isPure)).toBe(true);
  });

  test.each([
    ["playtennis", "Outlook", "0.247"],
    ["playtennis", "Humidity", "0.152"],
    ["playtennis", "Wind", "0.048"],
    ["playtennis", "Temperature", "0.029"],
    ["restaurant", "Patrons", "0.541"],
  ])("in %s, %s gains %s bits", (id, column, gain) => {
    const splits = (bar: number) =>
      train(sample(id), "--recipe", "id3", "--only", column, "--min-gain", String(bar)).nodes.length > 1;
    expect([splits(Number(gain) - 0.0005), splits(Number(gain) + 0.0005)]).toEqual([true, false]);
  });

  test("the restaurant asks Patrons, where None is an answer, then Hungry", () => {
    const { nodes } = train(sample("restaurant"), "--recipe", "id3");
    expect(nodes[0]).toMatchObject({ column: "Patrons", groups: [["Full"], ["None"], ["Some"]] });
    expect(nodes[1]).toMatchObject({ column: "Hungry", rows: 6 });
  });
});

describe("the other samples", () => {
  const score = ({ folds }: Trained) => folds.reduce((sum, fold) => sum + fold.score, 0) / folds.length;

  test.each(samples)("$id reads cleanly and grows a tree", ({ id, target, recipe, countColumn }) => {
    const counts = countColumn === undefined ? [] : ["--count-column", String(countColumn + 1)];
    const tree = train(sample(id), "--target", String(target + 1), "--recipe", recipe, ...counts);
    expect(new Set(leaves(tree).map((leaf) => leaf.prediction)).size).toBeGreaterThan(1);
    if (id === "titanic") expect(tree.nodes[0]?.counts).toEqual([1490, 711]);
  });

  test("a deep tree overfits the noisy one", () => {
    const at = (depth: string) => score(train(sample("noisy"), "--max-depth", depth));
    expect(at("2") - at("none")).toBeGreaterThan(0.08);
  });

  test("the id column makes no mistake in training and fails on the folds", () => {
    const tree = train(sample("id-column"), "--recipe", "id3", "--keep", "pupil id");
    expect(leaves(tree).filter(isPure)).toHaveLength(24);
    expect(score(tree)).toBeLessThanOrEqual(0.5);
  });
});

describe("inputs that broke other tools", () => {
  const path = (name: string) => fixture(`cases/${name}.csv`);
  const grow = (name: string, ...args: string[]) => train(path(name), "--target", "class", ...args);

  test.each([
    ["adjacent-doubles", [1.0000000000000002]],
    ["huge-values", [1.35e308]],
  ])("%s gives two pure leaves", (name, thresholds) => {
    const tree = grow(name);
    expect(questions(tree).map(([, threshold]) => threshold)).toEqual(thresholds);
    expect(leaves(tree).map(isPure)).toEqual([true, true]);
  });

  test("tiny gaps give thresholds that read differently", () => {
    expect(leaves(grow("tiny-gaps")).map(isPure)).toEqual([true, true, true]);
    for (const format of [[], ["--export", "rules"], ["--export", "dot"]]) {
      const shown = espalier("train", path("tiny-gaps"), ...format).match(/≤ ≈?[\d.e−-]+/g);
      expect(new Set(shown).size).toBe(2);
    }
  });

  test("a blank that predicts is asked about outright", () => {
    const { column, threshold, groups } = grow("blank-predicts").nodes[0] ?? {};
    expect([column, threshold, groups]).toEqual(["x", undefined, undefined]);
  });

  test("of twin columns the first wins", () => {
    expect(questions(grow("twin-columns"))).toEqual([["left", 5]]);
  });

  test("XOR is learnt at depth 2", () => {
    const tree = grow("xor", "--max-depth", "2");
    expect(tree.nodes[0]?.column).toBe("p");
    expect(leaves(tree).every(isPure)).toBe(true);
  });

  test("one class is one leaf", () => {
    expect(grow("one-class").nodes).toHaveLength(1);
  });

  test("rare classes fill every fold, with a note", () => {
    expect(grow("rare-classes").folds.map((fold) => fold.rows > 0)).toEqual([true, true, true, true, true]);
    expect(run(["train", path("rare-classes"), "--target", "class"]).stderr).toMatch(/class.*fold/i);
  });

  test("decimal commas are numbers", () => {
    expect(questions(grow("decimal-commas"))[0]).toEqual(["height", 1.72]);
  });
});
