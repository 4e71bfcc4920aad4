import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { python } from "../../scripts/lib/tools.js";
import { shares } from "../engine.ts";
import { espalier, expectRefusal, fixture, run, sample, type Trained, train, write } from "./command.ts";

interface Many extends Trained {
  members: { size: number; error?: number; say?: number }[];
  outOfBag?: number;
  drawn?: number[];
}

const pythonPath = await python();
const penguins = sample("penguins");
const many = (...args: string[]) => train(...args) as Many;

describe("train", () => {
  test("a bagged member is the tree of the rows that it says it drew", () => {
    const bag = many(penguins, "--ensemble", "bagging", "--trees", "4", "--member", "3", "--seed", "5");
    const [header, ...lines] = readFileSync(penguins, "utf8").trim().split("\n");
    const counted = [`${header},times`, ...lines.map((line, row) => `${line},${bag.drawn?.[row]}`)].join("\n");
    const tree = train(write(counted), "--target", bag.target, "--count-column", "times", "--max-depth", "none");
    expect(bag.nodes).toEqual(tree.nodes);
    expect(bag.members[2]).toEqual({ size: tree.nodes.length });
    expect(bag.outOfBag).toBeGreaterThan(0.85);
  });

  test("the first trees are the same whatever their number, and differ with the seed", () => {
    const sizes = (...args: string[]) => many(penguins, "--ensemble", "forest", "--folds", "none", ...args).members;
    expect(sizes()).toHaveLength(25);
    expect(sizes("--trees", "9")).toEqual(sizes().slice(0, 9));
    expect(sizes("--seed", "1")).not.toEqual(sizes());
  });

  test("AdaBoost ends with a perfect tree, and drops one that is no better than chance", () => {
    const perfect = many(write("x,y\n1.5,a\n2,a\n7,b\n9,b\n"), "--ensemble", "adaboost");
    expect(perfect.members).toEqual([{ size: 3, error: 0, say: 1 }]);
    const xor = run(["train", write("a,b,y\n0,0,n\n0,1,y\n1,0,y\n1,1,n\n"), "--ensemble", "adaboost", "--json"]);
    expect([JSON.parse(xor.stdout).members, xor.stderr]).toEqual([[], expect.stringMatching(/no better than chance/)]);
  });

  test.skipIf(availableParallelism() < 2)("more threads start only for much work, and change nothing", () => {
    const next = shares(1);
    const file = write(
      ["a,b,padding,y", ...Array.from({ length: 60 }, () => [next(), next(), "x".repeat(900), next()])].join("\n"),
    );
    const grow = (trees: string, ...args: string[]) => {
      const { timings, ...rest } = many(
        file,
        "--ensemble",
        "forest",
        "--trees",
        trees,
        "--max-depth",
        "4",
        "--folds",
        "2",
        ...args,
      );
      return { threads: (timings as { threads?: number }).threads, rest };
    };
    expect(grow("10").threads).toBe(1);
    const [alone, helped] = [grow("1000", "--threads", "1"), grow("1000", "--threads", "2")];
    expect([alone.threads, helped.threads]).toEqual([1, 2]);
    expect(helped.rest).toEqual(alone.rest);
  });

  test("what cannot work says why", () => {
    expectRefusal(["train", penguins, "--ensemble", "bagging", "--blanks", "surrogates"], 2, /keep blanks together/);
    const ofRecipe = run(["train", penguins, "--ensemble", "bagging", "--trees", "2", "--recipe", "rpart"]);
    expect([ofRecipe.status, ofRecipe.stderr]).toEqual([0, expect.stringMatching(/keep blanks together/)]);
    expectRefusal(["train", penguins, "--member", "2"], 2, /only one tree/);
    expectRefusal(["train", penguins, "--ensemble", "forest", "--member", "26"], 2, /the ensemble has 25/);
    expectRefusal(["train", penguins, "--ensemble", "forest", "--member", "0"], 2, /numbered from 1/);
    const weighted = ["train", penguins, "--ensemble", "boosting", "--class-weights"];
    expectRefusal([...weighted, "1,3"], 2, /one class weight for each class/);
    expectRefusal([...weighted, "Emperor=3"], 2, /Emperor/);
  });
});

describe("exports", () => {
  const next = shares(3);
  const pick = (...choices: string[]) => choices[Math.floor(next() * choices.length)];
  const two = (limit: number) => String(1 + Math.floor(next() * limit)).padStart(2, "0");
  const targets: Record<string, () => unknown> = {
    kind: () => pick("a", "b", "it's"),
    pair: () => pick("no", "yes"),
    amount: () => Math.round(next() * 1e4) / 7,
    day: () => `2024-${two(12)}-${two(28)}`,
    moment: () => `2024-03-${two(28)} ${two(23)}:${two(59)}`,
    clock: () => `${two(23)}:${two(59)}`,
    lap: () => `${two(3)}h ${two(59)}m`,
  };
  const table = (count: number, ...unseen: string[]) => {
    const size = () => (next() < 0.15 ? "" : Math.round(next() * 400) / 10);
    const row = () => [size(), two(40), pick("red", "green", "blue", "", ...unseen), pick("p", "q", "r", ...unseen)];
    const rows = Array.from({ length: count }, () => [...row(), ...Object.values(targets).map((make) => make())]);
    return write([["size", "age", "colour", "gene", ...Object.keys(targets)], ...rows].join("\n"));
  };
  const [known, fresh] = [table(150), table(400, "other")];
  const exported = (format: string, target: string, ...options: string[]) => {
    const only = ["size", "age", "colour", "gene"].flatMap((name) => ["--only", name]);
    return espalier("train", known, "--target", target, ...only, "--trees", "6", ...options, "--export", format);
  };

  test.each([
    ["kind", "forest", "--categories", "branches"],
    ["pair", "bagging", "--leaf-ties", "last"],
    ["kind", "adaboost", "--max-depth", "3"],
    ["kind", "boosting", "--categories", "one-hot"],
    ["pair", "boosting", "--class-weights", "balanced"],
    ["amount", "boosting", "--member", "2"],
    ...["amount", "day", "moment"].map((target) => [target, "forest", "--task", "regress"]),
    ...["amount", "clock", "lap"].map((target) => [target, "boosting", "--task", "regress"]),
  ])("the Python predicts %s by %s as the model does", (target = "", ...options) => {
    const csv = espalier("predict", write(exported("model", target, "--ensemble", ...options), "json"), fresh);
    const input = JSON.stringify({ python: exported("python", target, "--ensemble", ...options), csv });
    const found: [unknown, string][] = JSON.parse(
      String(execFileSync(pythonPath, [join(import.meta.dirname, "run_python.py")], { input })),
    );
    expect(found).toHaveLength(400);
    expect(found.filter(([own, text]) => own !== (typeof own === "number" ? Number(text) : text))).toEqual([]);
    expect(new Set(found.map(([own]) => own)).size).toBeGreaterThan(1);
  });

  test("a model predicts as the ensemble that was tested", () => {
    const options = ["--target", "species", "--ensemble", "boosting", "--trees", "2", "--max-depth", "1"];
    const model = write(espalier("train", penguins, ...options, "--export", "model"), "json");
    const [header = [], ...rows] = espalier("predict", model, penguins)
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const right = rows.filter((row) => row[header.indexOf("species")] === row.at(-1));
    expect(right.length / rows.length).toBe(train(penguins, ...options, "--test-file", penguins).folds[0]?.score);
  });

  test("a forest in format 2 predicts as the forest that it was made of", () => {
    const tennis = sample("playtennis");
    const model = espalier("train", tennis, "--ensemble", "forest", "--trees", "5", "--export", "model");
    const predicted = (path: string) => espalier("predict", path, tennis, "--probabilities");
    expect(predicted(fixture("model-2-forest.json"))).toBe(predicted(write(model, "json")));
  });

  test("residuals that cancel out have a mean of 0", () => {
    const options = ["--ensemble", "boosting", "--trees", "1", "--max-depth", "0", "--export", "rules"];
    expect(
      espalier("train", write("x,y\n1,0.1\n2,0.2\n3,0.7\n4,1.3\n5,0.6\n"), "--task", "regress", ...options),
    ).toMatch(/ 0\.00 /);
  });

  test("the other exports take one member, and say so", () => {
    const rules = (...args: string[]) => run(["train", penguins, "--ensemble", "forest", "--export", "rules", ...args]);
    expect(rules().stderr).toMatch(/only the first tree/);
    expect(rules().stdout).toBe(rules("--member", "1").stdout);
    expect(rules().stdout).not.toBe(rules("--member", "2").stdout);
  });

  test("a damaged member is refused", () => {
    const text = exported("model", "kind", "--ensemble", "forest");
    for (const [field, value] of Object.entries({ splits: 1, columns: 99, values: 3 })) {
      const model = JSON.parse(text);
      model.ensemble.members[1][field][0] = value;
      expectRefusal(["predict", write(JSON.stringify(model), "json"), fresh], 1, /damaged in tree 2/);
    }
  });
});
