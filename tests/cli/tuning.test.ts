import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { espalier, expectRefusal, sample, type Trained, train, write } from "./command.ts";

const tune = (...args: string[]) => train(...args) as Trained & { tuned: number; tried: { value: number }[] };
const noisy = sample("noisy");

test.each(["max-depth", "max-leaves", "ccp-alpha", "cp"])(
  "the tuned %s, given outright, grows the same tree",
  (option) => {
    const args = [noisy, "--max-depth", "8", "--test-share", "0.25"];
    const { tuned, nodes, folds } = tune(...args, "--tune", option);
    expect(train(...args, `--${option}`, String(tuned))).toMatchObject({ nodes, folds });
    expect(nodes.length).toBeGreaterThan(1);
    expect(nodes.length).toBeLessThan(train(...args).nodes.length);
  },
);

test.each(["trees", "max-depth"])("so does the tuned %s of an ensemble", (option) => {
  const args = [noisy, "--ensemble", "adaboost", "--trees", "8", "--test-share", "0.25"];
  const { tuned, nodes, folds } = tune(...args, "--tune", option);
  expect(train(...args, `--${option}`, String(tuned))).toMatchObject({ nodes, folds });
});

test("a depth that is given is the largest tried, and the default one is not", () => {
  expect(tune(noisy, "--tune", "max-depth", "--max-depth", "4").tried.map(({ value }) => value)).toEqual([1, 2, 3, 4]);
  expect(espalier("train", noisy, "--tune", "max-depth")).toMatch(/Tuned max-depth: \d+, the best of \d\d .* 5 inner/);
});

test("validation rows can be a file of their own", () => {
  const [header, ...rows] = readFileSync(noisy, "utf8").trim().split("\n");
  const part = (from: number, to: number) => write([header, ...rows.slice(from, to)].join("\n"));
  const { tuned, tried, nodes, folds } = tune(
    ...[noisy, "--tune", "max-depth", "--validation-rows", "181-240", "--test-rows", "241-300"],
  );
  expect(nodes[0]?.rows).toBe(180);
  expect(
    tune(part(0, 180), "--tune", "max-depth", "--validation-file", part(180, 240), "--test-file", part(240, 300)),
  ).toMatchObject({ tuned, tried, nodes, folds });
});

test("what cannot be tuned is refused", () => {
  expectRefusal(["train", noisy, "--tune", "criterion"], 2, /--tune .*max-depth/);
  expectRefusal(["train", noisy, "--inner-folds", "3"], 2, /needs --tune/);
  expectRefusal(["train", noisy, "--tune", "trees"], 2, /ensemble/);
  const tuning = ["train", noisy, "--tune", "max-depth"];
  expectRefusal([...tuning, "--validation-share", "0.2"], 2, /Folds cannot be combined/);
  expectRefusal([...tuning, "--test-rows", "1-9", "--validation-rows", "3"], 2, /too few rows for validation/);
});
