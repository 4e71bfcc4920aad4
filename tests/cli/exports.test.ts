import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { graphviz, python } from "../../scripts/lib/tools.js";
import { espalier, fixture, run, sample, write } from "./command.ts";

type Cell = number | string | null;

const [pythonPath, dotPath] = [await python(), await graphviz()];

function csv(names: string[], rows: Cell[][]): string {
  const cell = (value: Cell) => (typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : (value ?? "NA"));
  return write([names, ...rows].map((row) => `${row.map(cell).join(",")}\n`).join(""));
}

/** Grows a tree on `rows`, whose last cell is the target, and has every export predict those rows and `others`. */
function agreedPredictions(names: string[], rows: Cell[][], others: Cell[][], ...options: string[]): Cell[] {
  const file = csv([...names, "class"], rows);
  const exported = (format: string) =>
    espalier("train", file, "--header", "--max-depth", "none", ...options, "--export", format);
  const asked = [...rows.map((row) => row.slice(0, -1)), ...others];
  const given = {
    names,
    rows: asked,
    python: exported("python"),
    sql: exported("sql"),
    csv: espalier("predict", write(exported("model"), "json"), csv(names, asked)),
  };
  const script = join(import.meta.dirname, "run_exports.py");
  const found = JSON.parse(
    String(execFileSync(pythonPath, [script], { input: JSON.stringify(given), maxBuffer: 1 << 28 })),
  );
  const engine = found.engine.map((text: string) =>
    options.includes("regress") ? Number(text) : text.replace(/^'=/, "="),
  );
  expect(engine).toHaveLength(asked.length);
  expect(found.python).toEqual(engine);
  expect(found.sql).toEqual(engine);
  return engine;
}

function seeded(seed: number) {
  let state = seed;
  return <T>(choices: T[]): T => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length] as T;
  };
}

const numbers = (count: number, step: number) => Array.from({ length: count }, (_, index) => (index - 5) * step);

describe("Python and SQL predict as the engine does", () => {
  const names = ["full", "gappy", "colour", "gene", "size"];
  const pick = seeded(7);
  const row = (unseen: Cell[], blank: Cell[]) => [
    pick<Cell>([...numbers(40, 0.25), ...blank]),
    pick([...numbers(12, 1.5), null, null]),
    pick<Cell>(["Red", "Red", "RED", "green", "blue", "Ölgrün", "it's", null, ...unseen]),
    pick<Cell>(["AA", "Aa", "aa", ...unseen, ...blank]),
    pick<Cell>(["small", "medium", "large", ...unseen, ...blank]),
  ];
  const table = (targets: Cell[]) => Array.from({ length: 300 }, () => [...row([], []), pick(targets)]);
  const others = Array.from({ length: 1500 }, () => row(["other"], [null]));

  test.each(["subsets", "branches", "one-hot"])("with blanks, unseen values and %s", (categories) => {
    const predictions = agreedPredictions(names, table(["a", "b", "c"]), others, "--categories", categories);
    expect(new Set(predictions).size).toBe(3);
  });

  test("where a value on the threshold goes high", () => {
    const halves = others.map(([full, ...rest]) => [typeof full === "number" ? full + 0.125 : null, ...rest]);
    const predictions = agreedPredictions(names, table(["a", "b", "c"]), halves, "--on-threshold", "high");
    expect(new Set(predictions).size).toBe(3);
  });

  test("for regression", () => {
    const predictions = agreedPredictions(
      names,
      table(numbers(50, 0.125)),
      others,
      "--task",
      "regress",
      "--max-depth",
      "6",
    );
    expect(new Set(predictions).size).toBeGreaterThan(10);
  });

  test("on a number column cut into groups", () => {
    const groups = ["--groups", "full=0,2.5,100:low,middle,high,huge", "--groups", "gappy=3"];
    agreedPredictions(names, table(["a", "b"]), [...others, [500, 3, "blue", "AA", "small"]], ...groups);
  });

  test("on a tree 1,200 deep", () => {
    const rows = Array.from({ length: 1200 }, (_, index) => [index + 0.5, index % 2 ? "odd" : "even"]);
    expect(agreedPredictions(["x"], rows, [[null]]).slice(0, -1)).toEqual(rows.map(([, label]) => label));
  });

  test.each([
    [1.0000000000000002, 1.0000000000000004],
    [1e308, 1.7e308],
    [-3e-9, -2e-9],
  ])("between %d and %d", (low, high) => {
    const rows = [low, high].map((value, index) => [value, "ab"[index] ?? ""]);
    expect(agreedPredictions(["x"], rows, [])).toEqual(["a", "b"]);
  });

  test("whatever the case of letters beyond ASCII", () => {
    const rows = ["да", "да", "Да", "ДА", "Été", "été", "нет", "Нет", "НЕТ", "Ölgrün", "ÖLGRÜN", "other"].map(
      (answer, index) => [answer, index < 6 ? "a" : "b"],
    );
    expect(agreedPredictions(["answer"], rows, [])).toEqual(rows.map(([, label]) => label));
  });

  test("with a name that would end a comment", () => {
    expect(
      agreedPredictions(
        ["a */ ; /* b"],
        [
          [1.5, "a"],
          [2.5, "b"],
        ],
        [],
      ),
    ).toEqual(["a", "b"]);
  });

  test("for a single leaf", () => {
    expect(
      agreedPredictions(
        ["x", "y"],
        table(["a"]).map((it) => [it[0] ?? 0, it[1] ?? 0, "a"]),
        [[null, 1]],
      ),
    ).toContain("a");
  });

  test("with names that look like code", () => {
    const labels = [
      "<img src=x onerror=alert(1)>",
      "=1+1",
      "O'Neil \\ نعم",
      '"""; import os #',
      "'); DROP TABLE rows; --",
    ];
    const rows = labels.flatMap((label, index) => [0.5, 1.5].map((x) => [x, label, labels[(index + x * 2) % 5] ?? ""]));
    const predictions = agreedPredictions(['R&D <b>"spend"</b>', "花の色"], rows, []);
    expect(predictions).toEqual(rows.map((it) => it[2]));
  });
});

test("Graphviz draws every node, and users' text stays text", () => {
  const draw = (...args: string[]) => {
    const input = espalier("train", fixture("cases/markup-labels.csv"), ...args, "--export", "dot");
    return String(execFileSync(dotPath, ["-Tsvg"], { input }));
  };
  expect(draw("--only", "2")).toMatch(/花の色.*赤/s);
  const svg = draw();
  expect(svg.match(/class="node"/g)).toHaveLength(5);
  for (const text of ["R&amp;D &lt;b&gt;&quot;spend&quot;&lt;/b&gt;", "&lt;img src=x", "O&#39;Neil \\ نعم"]) {
    expect(svg).toContain(text);
  }
});

test("Graphviz takes a very long label, and reads no escape or entity into it", () => {
  const file = csv(
    ["x", "class"],
    [
      [1.5, `\\N &lt; ${"long ".repeat(5000)}`],
      [2.5, "b"],
    ],
  );
  const svg = execFileSync(dotPath, ["-Tsvg"], { input: espalier("train", file, "--export", "dot") });
  expect(String(svg)).toContain("\\N &amp;lt; long");
});

test("rules merge the conditions on a column", () => {
  const rules = espalier("train", sample("iris"), "--only", "3", "--max-depth", "2", "--export", "rules");
  expect(rules).toMatchInlineSnapshot(`
    "If petal length (cm) ≤ 2.45, then species is setosa (50 of 50 right).
    If 2.45 < petal length (cm) ≤ 4.75, then species is versicolor (44 of 45 right).
    If petal length (cm) > 4.75, then species is virginica (49 of 55 right).
    "
  `);
});

test("rules merge categories that are ruled out one by one", () => {
  const file = write(`pet,class\n${"cat,a\ndog,b\neel,c\nfox,c\n".repeat(2)}${"cat,a\ndog,b\n".repeat(3)}`);
  const { stdout, stderr } = run(["train", file, "--categories", "one-hot", "--export", "rules"]);
  expect(stdout).toContain("If pet is not cat and not dog, then class is c (4 of 4 right).");
  expect(stdout).toContain("If pet is dog, then class is b (5 of 5 right).");
  expect(stderr).toContain("predicts “class”");
});

test("a very long name is shortened in sentences, and whole in exports and the JSON", () => {
  const long = "x".repeat(1000);
  const table = write(`${long},class\n1,a\n2,a\n3,b\n4,b\n`);
  expect(espalier("train", table)).toContain(`${"x".repeat(250)}… ≤ 2.5`);
  expect(espalier("train", table, "--export", "rules")).toContain(`${long} ≤ 2.5`);
  expect(JSON.parse(espalier("train", table, "--json")).nodes[0].column).toBe(long);
});
