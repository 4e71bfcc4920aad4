import { expect, test } from "vitest";
import { espalier, fixture, run, sample, train, write } from "./command.ts";

const inspect = (...args: string[]) => JSON.parse(espalier("inspect", ...args, "--json"));
const field = (name: string, ...args: string[]) =>
  inspect(...args).columns.map((it: Record<string, unknown>) => it[name]);
const iris = sample("iris");

test("inspect tells how a file was read, and its notes go to standard error", () => {
  const path = write("name,height,class\nAda,1.5,a\nBo,,a\nCy,1.7,b\nDi,1.8,\nEd,1.9,b\n");
  expect(inspect(path)).toMatchObject({
    rows: 5,
    header: true,
    target: "class",
    notes: expect.arrayContaining([expect.stringContaining("name")]),
    columns: [
      { name: "name", kind: "category", blanks: 0, used: false },
      { name: "height", kind: "number", blanks: 1, used: true },
      { name: "class", kind: "category", blanks: 1 },
    ],
  });
  const { stdout, stderr } = run(["inspect", path]);
  expect(stdout).toMatch(/^height +number +1 +used$/m);
  expect(stderr).toMatch(/^Note: .*name/m);
  expect(field("used", path, "--keep", "name", "--ignore", "height").slice(0, 2)).toEqual([true, false]);
});

test("each guess about the format can be overridden", () => {
  expect(inspect(iris, "--no-header")).toMatchObject({ rows: 151, header: false });
  expect(field("name", write("1,2\n3,4\n5,6\n"), "--header")).toEqual(["1", "2"]);
  expect(field("name", write("a|b;c\n1|2;3\n4|5;6\n"), "--separator", "pipe")).toEqual(["a", "b;c"]);
  expect(field("name", write(Buffer.from("\xe4\xe0,b\n1,x\n2,y\n", "latin1")), "--encoding", "windows-1251")[0]).toBe(
    "да",
  );
  const path = write("x;class\n1,200;a\n1,400;b\n");
  const threshold = (mark: string) => train(path, "--decimal", mark).nodes[0]?.threshold;
  expect([threshold("comma"), threshold("point")]).toEqual([1.3, 1300]);
});

test("a sheet is chosen by name or by number", () => {
  const path = fixture("workbooks/survey.xlsx");
  const { sheets, sheet } = inspect(path).format;
  expect(inspect(path, "--sheet", sheets[sheet].toUpperCase())).toMatchObject({ format: { sheet } });
  const other = (sheet + 1) % sheets.length;
  const output = (choice: string) => run(["inspect", path, "--sheet", choice]).output;
  expect(output(sheets[other])).toEqual(output(String(other + 1)));
  expect(output(sheets[other])).not.toEqual(output(sheets[sheet]));
});

test("columns can be retyped, keep NA, and be the only ones asked", () => {
  const path = write("code,a=b,class\nNA,1,x\nDE,2,y\nNA,5,x\nDE,2,y\n");
  expect([field("blanks", path)[0], field("blanks", path, "--keep-na", "code")[0]]).toEqual([2, 0]);
  expect(field("kind", path, "--kind", "a=b=category")[1]).toBe("category");
  expect(field("used", iris, "--only", "2", "--only", "Petal Width (cm)").slice(0, 4)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test("a number target can be cut into groups, or taken as either task", () => {
  const path = write("x,Sales\n1.5,3\n2.5,8\n3.5,9\n4.5,9\n");
  const tree = train(path, "--groups", "Sales=8:Low,High");
  expect([tree.classes, tree.nodes[0]?.threshold]).toEqual([["Low", "High"], 3]);
  expect(train(path, "--task", "classify").classes).toEqual(["3", "8", "9"]);
  expect(train(path, "--task", "regress").nodes[0]?.prediction).toBe(7.25);
});

test("each way of testing holds out the rows that it names", () => {
  const sizes = (...args: string[]) => {
    const { nodes, folds } = train(iris, ...args);
    return [nodes[0]?.rows, ...folds.map((fold) => fold.rows)];
  };
  expect(sizes("--folds", "3")).toEqual([150, 50, 50, 50]);
  expect(sizes("--folds", "none")).toEqual([150]);
  expect(sizes("--test-share", "0.2")).toEqual([120, 30]);
  expect(sizes("--test-rows", "1-5,9")).toEqual([144, 6]);
  expect(sizes("--test-file", iris)).toEqual([150, 150]);
});

test("the seed alone decides the folds", () => {
  const folds = (seed: string) => train(sample("noisy"), "--seed", seed).folds;
  expect(folds("0")).toEqual(train(sample("noisy")).folds);
  expect(folds("1")).not.toEqual(folds("0"));
});

test("--decimals sets how figures show", () => {
  expect(espalier("train", iris, "--decimals", "5")).toContain("0.66667");
});

test("a value is made blank before its column gets a kind, and a model reads later files the same way", () => {
  const rows = Array.from({ length: 12 }, (_, row) =>
    row < 4 ? "-999,ill,c" : `${row},${row % 2},${row < 8 ? "a" : "b"}`,
  );
  const path = write(["size,score,class", ...rows].join("\n"));
  const blanks = ["--blank", "size=-999", "--blank", "score=ill"];
  expect(field("blanks", path, ...blanks)).toEqual([4, 4, 0]);
  expect(field("kind", path, ...blanks)).toEqual(["number", "number", "category"]);
  const model = write(espalier("train", path, ...blanks, "--only", "size", "--export", "model"), "json");
  expect(espalier("predict", model, write("size,score\n-999,1\n-5,1\n"))).toContain("-999,1,c\n-5,1,a\n");
});
