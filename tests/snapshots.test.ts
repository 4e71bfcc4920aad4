import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/lib/system.js";
import type { ReadOptions, Spec } from "../www/engine/types.ts";
import { ask, loadBytes, loadTable, reply, shares } from "./engine.ts";

const files = ["tests/fixtures", "www/samples"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(csv|tsv|arff|xlsx?|ods)$/.test(name) && !name.includes("damaged"))
    .map((name) => join(root, folder, name)),
);

function outcomeOf(spec: Spec) {
  const { outline, cards } = ask({ kind: "tree", spec });
  const scores = ask({ kind: "scores", spec, curves: false });
  const rules = ask({ kind: "export", spec, format: "rules" }).text;
  return { kinds: outline.kind, cards: cards.map(({ story, ...card }) => card), rules, folds: scores?.folds };
}

const bytesOf = async (blob = new Blob()) => new Uint8Array(await blob.arrayBuffer());

async function expectSameOnSnapshot(name: string, reading: ReadOptions, target?: number): Promise<void> {
  const spec = { file: 0, roles: { target } };
  const trees = [{ ...spec, ungrouped: 0, decisions: [] }];
  const {
    table,
    trees: [moved],
  } = ask({ kind: "snapshot", trees, also: [] });
  const countColumn = reading.countColumn === undefined ? undefined : moved?.columns.indexOf(reading.countColumn);
  loadTable(await bytesOf(table), 1, { countColumn });
  expect(outcomeOf({ file: 1, roles: moved?.roles }), `${name}, target ${target}`).toEqual(outcomeOf(spec));
}

test("every table gives the same tree and folds on its snapshot", async () => {
  let compared = 0;
  for (const path of files) {
    const options = { countColumn: path.endsWith("samples/titanic.csv") ? 4 : undefined };
    loadBytes(0, readFileSync(path));
    if (reply({ kind: "read", file: 0, options }).state !== "done") continue;
    for (const target of [undefined, 0, 1]) {
      if (reply({ kind: "scores", spec: { file: 0, roles: { target } }, curves: false }).state !== "done") continue;
      await expectSameOnSnapshot(path, options, target);
      compared += 1;
    }
  }
  expect(compared).toBeGreaterThan(60);
});

test("a damaged snapshot is refused", async () => {
  loadTable(Buffer.from("size,class\n1,a\n2,b\n3,b\n"));
  const trees = [{ file: 0, ungrouped: 0, roles: {}, decisions: [] }];
  const table = await ask({ kind: "snapshot", trees, also: [] }).table.text();
  for (const damaged of [table.slice(0, -9), table.replace("[0,1,1]", "[0,1,7]"), table.replace("[0,1,1]", "[0,1]")]) {
    loadBytes(1, Buffer.from(damaged));
    expect(JSON.stringify(reply({ kind: "read", file: 1, options: {} }))).toMatch(/failed.*damaged/);
  }
});

test("a landmark finds its value in a copy that was sorted, edited or added to", () => {
  const random = shares(3);
  const newRow = (id: number) => [id, Math.floor(random() * 500), random() < 0.5 ? "a" : "b"];
  const load = (rows: unknown[][], file: number) => loadTable(Buffer.from(["id,size,class", ...rows].join("\n")), file);
  for (let round = 0; round < 40; round++) {
    const rows = Array.from({ length: 30 }, (_, id) => newRow(id));
    const [row, other] = [round % 15, 15 + (round % 15)];
    const edited = (column: number) => rows.with(other, rows[other]?.with(column, newRow(99)[column] ?? 0) ?? []);
    load(rows, 0);
    const landmarks = [ask({ kind: "landmark", file: 0, column: 1, row }) ?? []].flat();
    const sorted = rows.toSorted((a, b) => Number(a[1]) - Number(b[1]));
    for (const copy of [sorted, edited(1), edited(0).toReversed(), [...rows, ...[30, 31, 32, 33, 34].map(newRow)]]) {
      load(copy, 1);
      const [found = -1] = ask({ kind: "locate", file: 1, landmarks });
      expect(copy[found]?.[1]).toBe(rows[row]?.[1]);
    }
  }
});

test("J48 names a threshold by a row without a target, on the snapshot too", async () => {
  loadTable(Buffer.from("size,class\n1,a\n2,a\n3,a\n4.5,\n7,b\n8,b\n9,b"));
  const [roles, settings] = [{ target: 1 }, { recipe: "j48", options: {} }];
  const trees = [{ file: 0, ungrouped: 0, roles, decisions: [], allRows: true }];
  const snapshot = ask({ kind: "snapshot", trees, also: [] });
  loadTable(await bytesOf(snapshot.table), 1);
  const carried = outcomeOf({ file: 1, roles: snapshot.trees[0]?.roles, settings });
  expect(carried.rules).toContain("4.5");
  expect(carried).toEqual(outcomeOf({ file: 0, roles, settings }));
});

test("a target that is ticked, or has strays, is tested the same on the snapshot of a test file", async () => {
  const answers = [
    ["x", "", ""],
    ["01", "02", "03", "01", "02", "03", "01", "02", "03", "01", "02", "U"],
  ];
  for (const classes of answers) {
    const lines = Array.from({ length: 48 }, (_, row) => `${(row * 5) % 12},${classes[row % classes.length]}`);
    const csv = (rows: string[]) => Buffer.from(["size,class", ...rows].join("\n"));
    const roles = { target: 1, task: "classify" as const };
    loadTable(csv(lines));
    loadBytes(1, csv(lines.slice(0, 15)));
    const snapshot = ask({
      kind: "snapshot",
      trees: [{ file: 0, ungrouped: 0, roles, decisions: [] }],
      test: 1,
      also: [],
    });
    loadTable(await bytesOf(snapshot.table), 2);
    loadBytes(3, await bytesOf(snapshot.test));
    const carried = outcomeOf({ file: 2, roles: snapshot.trees[0]?.roles, testing: { kind: "file", file: 3 } });
    expect(carried).toEqual(outcomeOf({ file: 0, roles, testing: { kind: "file", file: 1 } }));
  }
});
