import { expect, test } from "vitest";
import { espalier, fixture, run, train, write } from "./command.ts";

const table = (name: string) => fixture(`tables/${name}`);
const inspect = (...args: string[]) => JSON.parse(espalier("inspect", ...args, "--json"));
const predictions = (model: string, file: string) =>
  espalier("predict", model, file)
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(",").at(-1));
const modelOf = (file: string) => espalier("train", file, "--export", "model");

test("the tree shows a column's unit", () => {
  expect(espalier("train", table("class-survey.csv"))).toContain("How old are you? ≤ 12.5 years");
  expect(espalier("train", table("percent.xlsx"), "--export", "rules")).toContain("attendance ≤ 79%");
  expect(espalier("train", write("pay,y\n$5,a\n$7,b\n"), "--folds", "none")).toContain("pay ≤ $6");
});

test("a workbook's percentages are those of its CSV, but fractions for a model of version 1", () => {
  const truth = predictions(write(modelOf(table("percent.csv"))), table("percent.csv"));
  expect(predictions(write(modelOf(table("percent.csv"))), table("percent.xlsx"))).toEqual(truth);
  const old = JSON.parse(modelOf(table("percent.xlsx")));
  old.version = 1;
  old.columns[0].origin.unit = null;
  old.nodes[0].question["at-most"].threshold /= 100;
  expect(predictions(write(JSON.stringify(old)), table("percent.xlsx"))).toEqual(truth);
  expect(new Set(truth).size).toBe(2);
});

test("classes keep their zeros, their strays and their empty cells, whichever column is the target", () => {
  const file = table("leading-zeros.csv");
  expect(new Set(predictions(write(modelOf(file)), file))).toEqual(new Set(["01", "02", "010"]));
  expect(train(table("grade-u.csv")).classes).toContain("U");
  expect(inspect(table("grade-u.csv"), "--target", "pet").columns[2]).toMatchObject({ kind: "number", blanks: 2 });
  const ticked = table("ticked-or-empty.csv");
  expect(espalier("train", ticked, "--test-file", ticked)).toContain("Test: 0 of 24 wrong");
});

test("the header's lines can be named, and a skipped line kept", () => {
  const path = write("Marks,of,May\nwho,h,w\nAnn,1,2\nBo,5,6\nTotal,6,8\n");
  expect(inspect(path, "--header-lines", "2")).toMatchObject({ rows: 2, target: "w" });
  expect(inspect(path, "--header-lines", "1-2", "--keep-line", "5")).toMatchObject({ rows: 3, target: "May: w" });
  expect(run(["inspect", path, "--header-lines", "two"]).status).toBe(2);
});

test("a refusal names its sheet, and a sheet with too many labels opens", () => {
  expect(run(["inspect", table("long-list-sheet.xlsx"), "--sheet", "Liste"]).stderr).toMatch(/“Liste”.*one column/);
  expect(inspect(table("sheet-with-300-labels.xlsx"), "--sheet", "Zweite").target).toBe("Sport");
});
