// The code that is offered for a course's tool is run in that tool, on the table that is saved with it.
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { say } from "../../locales/say.ts";
import { python, rscript, weka } from "../../scripts/lib/tools.js";
import { scratch, write } from "../cli/command.ts";
import { ask, loadTable, reply, shares } from "../engine.ts";

/** Names and categories that would run as code, or be misread, if they were not quoted. */
const HEADER = ['size "); quit() #', "=weight\\", "kind's `$(x)`", "rows", "été"];
const KINDS = ["NA", 'say "hi"', "=1+1", "a\\n{b},'c'", "Ünï"];
const CLASSES = ["yes", 'n"o', "@maybe"];

let files = 0;

/** Blank numbers come only with `blanks`. */
function randomTable(seed, { regress, blanks }) {
  const next = shares(seed);
  const orBlank = (value) => (next() < 0.05 ? "" : value);
  const rows = Array.from({ length: 240 }, () => {
    const [size, weight, kind, side] = [999, 999, 5, 3].map((limit) => Math.floor(next() * limit));
    const amount = size / 400 + (weight > 600 ? 1 : 0) + (kind % 2) + side / 3 + next();
    const target = regress ? amount : CLASSES[Math.min(2, Math.floor(amount / 2))];
    return [size / 8, blanks ? orBlank(weight) : weight, orBlank(KINDS[kind]), "lmr"[side], orBlank(target)];
  });
  const csv = [HEADER, ...rows].map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join());
  loadTable(Buffer.from(csv.join("\n")), ++files, { columns: [{ column: 2, keepNa: true }] });
  return { file: files, roles: { target: 4, keep: [0, 1, 2, 3] }, seed };
}

/** Saves the table where the code will look for it. */
async function offered(spec) {
  const { code, fileName, table } = ask({ kind: "course-code", spec, stem: `-t ${spec.file}; x`, table: true });
  writeFileSync(join(scratch, fileName), await table.text());
  return { spec, code, ours: JSON.parse(ask({ kind: "report", spec, json: true }).text) };
}

const run = (program, args) =>
  execFileSync(program, args, { cwd: scratch, encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } });
const results = (printed) => [...printed.matchAll(/^RESULT (.*)$/gm)].map(([, json]) => JSON.parse(json));

const SHARE = { kind: "share", share: 0.3, shuffle: true };
const FOLDS = { kind: "folds", count: 4, shuffle: true };

test("scikit-learn grows the recipe's tree, but for the nodes that are said to tie", async () => {
  const shuffleAs = "scikit-learn";
  const cases = await Promise.all(
    [
      [{}, {}],
      [{ regress: true }, {}],
      [{}, { criterion: "entropy", "min-leaf": "5", "class-weights": "1,2,3" }, { testing: SHARE, shuffleAs }],
      [{}, { "class-weights": "balanced", "min-split": "30" }, { testing: SHARE, validation: SHARE }],
      [{ regress: true, blanks: true }, { "min-leaf": "8", "max-leaves": "9" }, { tree: { kind: "fold", fold: 1 } }],
      [{ regress: true }, { "min-leaf": "6" }, { testing: SHARE, tune: "ccp-alpha" }],
      [{}, { "max-depth": "2" }, { testing: FOLDS, shuffleAs }],
      [{}, { "max-depth": "2" }, { testing: { ...FOLDS, shuffle: false }, shuffleAs }],
    ].map(([table, options, more], seed) =>
      offered({ ...randomTable(seed, table), settings: { recipe: "scikit-learn", options }, ...more }),
    ),
  );
  const tell = `
import json
it = tree.tree_
print("RESULT", json.dumps([it.n_node_samples.tolist(), it.children_left.tolist(), it.children_right.tolist()]))
`;
  const script = write(cases.map(({ code }) => code + tell).join(""), "py");
  const printed = run(await python(), [script]);

  for (const [index, [rows, ...children]] of results(printed).entries()) {
    const { spec } = cases[index];
    const { parent, step, rows: ownRows } = ask({ kind: "tree", spec }).outline;
    const saysTie = (node) => ask({ kind: "explain", spec, node }).remarks.some((it) => /at random/.test(say(it)));
    const pairs = [[0, 0]];
    for (const [own, theirs] of pairs) {
      expect([ownRows[own], step[own] > 0], `case ${index}`).toEqual([rows[theirs], children[0][theirs] >= 0]);
      const first = parent.indexOf(own, 1);
      if (step[own] > 0 && !saysTie(own)) pairs.push(...children.map((side, child) => [first + child, side[theirs]]));
    }
    expect(pairs.length, `case ${index}`).toBeGreaterThan(6);
  }
  expect(results(printed)).toHaveLength(cases.length);

  const folds = [...printed.matchAll(/^\[([\d. ]+)\]$/gm)].map(([, scores]) => scores.trim().split(/ +/).map(Number));
  expect(folds).toEqual(cases.slice(-2).map(({ ours }) => ours.folds.map(({ score }) => expect.closeTo(score, 7))));
  expect(printed).toContain(`\n${cases[2].ours.score}\n`);
});

test("R grows the recipe's tree", async ({ skip }) => {
  const program = (await rscript()) ?? skip("R with rpart is not installed, and could not be");
  const cases = await Promise.all(
    [
      [{ blanks: true }, {}, { testing: SHARE, shuffleAs: "r" }],
      [{ blanks: true, regress: true }, { cp: "0.002", "max-depth": "4" }, { testing: SHARE }],
      [{}, { criterion: "entropy", "class-weights": "1,2,3", "min-leaf": "10" }],
      [{ regress: true }, {}, { testing: SHARE, validation: SHARE, tune: "cp" }],
    ].map(([table, options, more], seed) =>
      offered({ ...randomTable(seed, table), settings: { recipe: "rpart", options }, ...more }),
    ),
  );
  const tell = 'cat("RESULT [", paste(sort(tree$frame$n), collapse = ","), "]\\n")\n';
  const printed = run(program, [write(cases.map(({ code }) => code + tell).join(""), "R")]);
  expect(results(printed)).toEqual(cases.map(({ ours }) => ours.nodes.map(({ rows }) => rows).sort((a, b) => a - b)));
});

test("Weka grows the recipe's tree, and tests it on the same folds", async ({ skip }) => {
  const { jar } = (await weka()) ?? skip("Weka is not installed, and could not be");
  symlinkSync(jar, join(scratch, "weka.jar"));
  for (const [seed, [options, more]] of [
    [{}, { testing: FOLDS, shuffleAs: "weka" }],
    [{ confidence: "none", "min-leaf": "6" }, { testing: SHARE }],
  ].entries()) {
    const table = randomTable(seed + 1, { blanks: true });
    const { code, ours } = await offered({ ...table, settings: { recipe: "j48", options }, ...more });
    const printed = run("sh", ["-c", code]);
    expect(Number(/Size of the tree :\s+(\d+)/.exec(printed)[1])).toBe(ours.nodes.length);
    const right = [...printed.matchAll(/Correctly Classified Instances\s+\S+\s+(\S+)/g)].map(([, it]) => it / 100);
    expect(right.slice(1)).toEqual(more.shuffleAs ? [expect.closeTo(ours.score, 5)] : []);
  }
});

test("a tree that the tool cannot grow gets no code, but the reason", () => {
  const table = randomTable(0, {});
  const reason = (options, hand = {}) => {
    const spec = { ...table, settings: { recipe: "scikit-learn", options }, hand };
    return say(reply({ kind: "course-code", spec, stem: "t", table: false }).problem.message);
  };
  expect(reason({ categories: "subsets" })).toMatch(/^scikit-learn cannot .*Categories/);
  expect(reason({ criterion: "gain-ratio" })).toMatch(/Criterion/);
  expect(reason({ "max-depth": "0" })).toMatch(/Depth/);
  expect(reason({}, { cuts: [[0]] })).toMatch(/by hand/);

  const inWeka = (table) =>
    say(
      reply({ kind: "course-code", spec: { ...table, settings: { recipe: "j48" } }, stem: "t", table: false }).problem
        .message,
    );
  expect(inWeka(randomTable(0, { regress: true }))).toMatch(/^Weka cannot .*Criterion/);
  loadTable(Buffer.from("pets,y\ncat;dog,a\ndog,b\ncat,a\n"), 0, { columns: [{ column: 0, kind: "answers" }] });
  expect(inWeka({ file: 0, roles: { target: 1, keep: [0] } })).toMatch(/several answers in “pets”/);
});
