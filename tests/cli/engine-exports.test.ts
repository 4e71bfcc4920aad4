// The requests about exports that only the page makes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { python } from "../../scripts/lib/tools.js";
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

test.each([
  ["numbers", ["1", "5", "9", "99"], { 99: "1", 5: "9" }],
  ["categories", ["red", "blue", "navy", "it's"], { red: "blue", blue: "red", "it's": "navy" }],
  ["answers", ["Art;Gym", "Art", "Sport;Chess", "Gym;Chess", "Chess;Art", "Gym"], { Gym: "Sport", Chess: "" }],
])("code for a mended table replaces %s of the original file", async (_, cells, changes) => {
  const rows = [...cells, ...cells, ...cells].map((cell) => [cell, `class ${cells.indexOf(cell)}`]);
  const file = Buffer.from(["old,y", ...rows].join("\n"));
  loadTable(file, 2, { keepsText: true, header: true });
  const replacements = Object.entries(changes).map(([from, to]) => ({ from, to }));
  ask({ kind: "mend", file: 3, from: 2, edits: { columns: [{ column: 0, name: "new", replacements }] }, options: {} });
  const spec = { file: 3, roles: { target: 1, keep: [0] } };
  loadBytes(4, file);
  const given = {
    // The SQL needs the new name, and the Python is given only the old one.
    names: ["old", "new"],
    rows: rows.map(([cell]) => [cell, cell]),
    python: `${ask({ kind: "export", spec, format: "python" }).text}
whole = predict
predict = lambda row: whole({"old": row["old"]})`,
    sql: ask({ kind: "export", spec, format: "sql" }).text,
    csv: ask({ kind: "predict-file", by: { spec }, file: 4 }).csv,
  };
  const script = join(import.meta.dirname, "run_exports.py");
  const found = JSON.parse(String(execFileSync(await python(), [script], { input: JSON.stringify(given) })));
  expect(new Set(found.engine).size).toBeGreaterThan(1);
  expect(found).toEqual({ engine: found.engine, python: found.engine, sql: found.engine });
  expect(given.sql).toContain("must be named");
});
