// The requests about exports that only the page makes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ask, loadBytes, loadTable } from "../engine.ts";
import { sample } from "./command.ts";

loadTable(readFileSync(sample("iris")));

test("an export at a step is of the tree as it then stood", () => {
  const spec = { file: 0 };
  expect(ask({ kind: "export", spec, format: "sql", step: 0 })).toMatchObject({ text: "'setosa'\n", extension: "sql" });
  const { text } = ask({ kind: "export", spec, format: "sql", step: 1 });
  // Each question stands in a comment, above the line that reads its column as a number.
  expect(text.replace(/\/\* (.*) \*\/\n.* END <= 2\.45\n */, "$1 ")).toBe(
    `CASE\n  WHEN petal length (cm) <= 2.45 THEN 'setosa'\n  ELSE 'versicolor'\nEND\n`,
  );
});

test("a file is predicted by the tree on screen, whose cut branches ask for no column", () => {
  loadBytes(1, Buffer.from("petal length (cm)\n1.5\n6.5\n"));
  expect(ask({ kind: "predict-file", by: { spec: { file: 0, hand: { cuts: [[1]] } } }, file: 1 })).toMatchObject({
    csv: "petal length (cm),prediction\n1.5,setosa\n6.5,versicolor\n",
    rows: 2,
  });
});
