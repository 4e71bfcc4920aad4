// Edits of a table, through the built engine.
import { expect, test } from "vitest";
import type { Decision, Edits, ReadOptions, Spec } from "../pkg/espalier.js";
import { ask, engine, loadBytes, loadTable, shares } from "./engine.ts";

const [READ, MENDED, OTHER] = [0, 1, 2];
const load = (text: string, file = READ) => loadTable(Buffer.from(text), file, { keepsText: true, header: true });
const lines = (rows: unknown[][]) => rows.map((row) => row.join()).join("\n");

function mend(edits: Edits, options: ReadOptions = {}): number {
  ask({ kind: "mend", file: MENDED, from: READ, edits, options });
  return MENDED;
}

function contentOf(file: number) {
  const table = ask({ kind: "table", spec: { file } });
  const columns = [...table.columns.keys()];
  const rows = ask({ kind: "grid", spec: { file }, columns, start: 0, count: table.rows });
  return {
    columns: table.columns.map(({ name, kind, categories }) => ({ name, kind, categories })),
    cells: rows.map(({ cells }) => cells.map(({ text, value, mark }) => ({ text, value, mark }))),
  };
}

const valuesIn = (file: number, column: number) => contentOf(file).cells.map((row) => row[column]?.value);

test("a mended table is the one that a file with the same corrections gives", () => {
  for (let seed = 0; seed < 25; seed++) {
    const next = shares(seed);
    const below = (count: number) => Math.floor(next() * count);
    const makers = [
      () => String(below(40) / 2),
      () => ["red", "Red", "blue", "N/A", ""][below(5)] ?? "",
      () => (next() < 0.1 ? "absent" : `${150 + below(30)}${next() < 0.2 ? " cm" : ""}`),
      () => ["no", "yes"][below(2)] ?? "",
    ];
    const newRow = () => makers.map((make) => make());
    const rows = Array.from({ length: seed === 0 ? 1100 : 12 + below(40) }, newRow);
    const header = ["hours", "colour", "height", "class"];
    load(lines([header, ...rows]));

    const corrected = new Map(rows.map((row, place) => [place + 2, [...row]]));
    const edits: Required<Edits> = {
      addedRows: [],
      addedColumns: [],
      deletedRows: [],
      deletedColumns: [],
      cells: [],
      columns: [],
    };
    for (let step = 0; step < 6; step++) {
      const [row = 0, column] = [[...corrected.keys()][below(corrected.size)], below(3)];
      if (next() < 0.6) {
        const text = makers[next() < 0.8 ? column : 1]?.() ?? "";
        corrected.get(row)?.splice(column, 1, text);
        edits.cells.push({ row, column, text });
      } else if (row > 0 && next() < 0.5) {
        corrected.delete(row);
        edits.deletedRows.push(row);
      } else {
        const [added, cells] = [-1 - step, newRow()];
        corrected.set(added, cells);
        edits.addedRows.push(added);
        edits.cells.push(...cells.map((text, column) => ({ row: added, column, text })));
      }
      load(lines([header, ...corrected.values()]), OTHER);
      expect(contentOf(mend(edits)), `seed ${seed}, step ${step}`).toEqual(contentOf(OTHER));
    }
  }
});

test("values are renamed, merged, parted, blanked and kept, and the CSV has what is left", async () => {
  const rows = Array.from({ length: 24 }, (_, row) => [
    ["-999.0", "-999"][row] ?? row,
    ["Yes", "Yes", "yes", "Yes."][row % 4],
    Number(row === 5),
  ]);
  load(lines([["age", "pet", "lived"], ...rows]));
  const [blanked, merged] = [
    { from: "-999", to: "" },
    { from: "Yes.", to: "Yes" },
  ];
  const file = mend({
    columns: [
      { column: 0, replacements: [blanked] },
      { column: 1, name: "=pet", replacements: [merged] },
      { column: 2, replacements: [{ from: "1", to: "survived" }] },
    ],
  });
  expect(valuesIn(file, 0).slice(0, 3)).toEqual(["", "", "2"]);
  expect(contentOf(file).columns.map(({ categories }) => categories)).toEqual([[], ["Yes"], ["0", "survived"]]);
  expect(await ask({ kind: "csv", spec: { file } }).text()).toMatch(
    /^age,'=pet,lived\n,Yes,0\n,Yes,0\n2,Yes,0\n3,Yes,0\n/,
  );

  expect(contentOf(mend({ columns: [{ column: 1, keepsCase: true }] })).columns[1]?.categories).toEqual([
    "Yes",
    "Yes.",
    "yes",
  ]);
  const only = { column: 1, filter: { kind: "values" as const, values: ["Yes."] } };
  const range = { column: 0, filter: { kind: "range" as const, least: "7", most: "15" } };
  expect(valuesIn(mend({ columns: [only, range] }), 0)).toEqual(["7", "11", "15"]);
  expect(() => mend({ columns: [{ ...range, filter: { ...range.filter, least: "99" } }] })).toThrow("mend-no-rows");
});

test("a test file is read with the names and values that the table was given", () => {
  const text = lines([
    ["How old are you?", "lived"],
    ...Array.from({ length: 20 }, (_, row) => [row, Number(row < 10)]),
  ]);
  load(text);
  loadBytes(OTHER, Buffer.from(text));
  const replacements = [
    { from: "0", to: "died" },
    { from: "1", to: "lived" },
  ];
  const file = mend({
    columns: [
      { column: 0, name: "age" },
      { column: 1, replacements },
    ],
  });
  const spec: Spec = { file, roles: { keep: [0] }, testing: { kind: "file", file: OTHER } };
  const right = (label: number) =>
    ask({
      kind: "rows",
      spec,
      which: { kind: "judged", actual: label, predicted: label },
      columns: [],
      start: 0,
      count: 0,
    }).total;
  expect([right(0), right(1)]).toEqual([10, 10]);
});

test("choices by hand follow their values, categories and branches", () => {
  const rows = Array.from({ length: 30 }, (_, row) => [
    row % 2,
    ["ant", "bee", "cow"][row % 3],
    row,
    row % 7 < 3 ? "a" : "b",
  ]);
  load(lines([["spare", "animal", "size", "class"], ...rows]));
  const decisions: Decision[] = [
    { path: [], choice: { kind: "branches", column: 1 } },
    { path: [0], choice: { kind: "cut", column: 2, row: 12, blanks: 0 } },
  ];
  const spec = { file: READ, roles: { target: 3, keep: [1, 2] }, hand: { decisions, building: true } };
  const carry = (edits: Edits) => {
    const other = { file: mend({ ...edits, deletedColumns: [0] }), roles: { target: 2, keep: [0, 1] } };
    return ask({ kind: "carry", spec, other }).decisions;
  };
  // The ants' threshold is 13.5. They become the last branch, and the row that held 12 now holds 99.
  const renamed = { column: 1, replacements: [{ from: "ant", to: "zebra" }] };
  expect(carry({ columns: [renamed], deletedRows: [3], cells: [{ row: 14, column: 2, text: "99" }] })).toEqual([
    { path: [], choice: { kind: "branches", column: 0 } },
    { path: [2], choice: { kind: "cut", column: 1, row: 12, blanks: 0 } },
  ]);
  expect(valuesIn(MENDED, 1)[12]).toBe("13");
  expect(carry({ columns: [{ column: 1, filter: { kind: "values", values: ["bee", "cow"] } }] })).toHaveLength(1);
});

test("edits find their rows and columns in a copy that was sorted, widened and corrected", () => {
  const rows = Array.from({ length: 8 }, (_, row) => [`pupil ${row}`, 10 + row, 150 + row, row % 2 ? "yes" : "no"]);
  load(lines([["name", "age", "height", "class"], ...rows]));
  const newer = rows.with(2, ["pupil 2", 77, 152, "no"]).with(3, ["pupil 3", 13, 199, "yes"]).toReversed();
  load(lines([["time", "name", "age", "height", "class"], ...newer.map((row, time) => [time, ...row])]), OTHER);
  const cells = [3, 4, 5].map((row) => ({ row, column: 1, text: "12" }));
  const { edits, lost } = ask({
    kind: "reapply",
    file: READ,
    newer: OTHER,
    edits: { cells, deletedRows: [2], deletedColumns: [0] },
  });
  expect(edits).toMatchObject({
    cells: [
      { row: 8, column: 2 },
      { row: 6, column: 2 },
    ],
    deletedRows: [9],
    deletedColumns: [1],
  });
  expect(lost).toBe(1);
  engine.close(OTHER);
});

test("one of several answers is renamed by itself, and a date can be corrected", () => {
  const lists = ["Music;Sport", "Sport", "Art;Music", "Sport;Art;Music"];
  load(
    lines([
      ["clubs", "day", "class"],
      ...Array.from({ length: 24 }, (_, row) => [lists[row % 4], `2025-03-${10 + (row % 20)}`, row % 2]),
    ]),
  );
  const file = mend({
    cells: [{ row: 2, column: 1, text: "2024-12-31" }],
    columns: [
      { column: 0, replacements: [{ from: "Art", to: "Painting" }], filter: { kind: "values", values: ["Music"] } },
    ],
  });
  expect(contentOf(file).columns.map(({ kind }) => kind)).toEqual(["answers", "date", "number"]);
  expect(valuesIn(file, 0).slice(0, 3)).toEqual(["Music; Sport", "Music; Painting", "Music; Painting; Sport"]);
  expect(valuesIn(file, 1)[0]).toBe("2024-12-31");
});

test("a table of several megabytes is written out whole", async () => {
  const text = `${lines([["size", "note"], ...Array.from({ length: 9000 }, (_, row) => [row, "é".repeat(150 + (row % 3))])])}\n`;
  load(text);
  expect((await ask({ kind: "csv", spec: { file: READ } }).text()) === text).toBe(true);
});
