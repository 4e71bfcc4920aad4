// What the monkey opens: tables of each kind, files that are none, and stored work of each format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/lib/system.js";
import { csv, seeded } from "../page.ts";

function fixtures(folder: string): [string, Buffer][] {
  const path = join(root, "tests/fixtures", folder);
  const names = readdirSync(path).filter((name) => !name.endsWith(".md"));
  return names.sort().map((name) => [name, readFileSync(join(path, name))]);
}

const random = seeded(11);
const number = () => (random() * 100).toFixed(2);
const among = (...values: string[]) => values[Math.floor(random() * values.length)];
const survey = (rows: number) =>
  csv("height,pet,sport,sleep,class", rows, () => [
    among(number(), number(), ""),
    among("cat", "dog", "fish", ""),
    among("0", "1"),
    number(),
    among("a", "b", "c"),
  ]);

const made = {
  "survey.csv": survey(60),
  "more survey.csv": survey(25),
  "slow survey.csv": survey(12_000),
  "prices.csv": csv("size,town,price", 200, () => [number(), among("A", "B", "C", "D"), among(number(), number(), "")]),
  "counts.csv": csv("sex,age,class,count", 12, (row) => [row % 2 ? "f" : "m", row % 3, among("yes", "no"), row * 3]),
  "flat.csv": csv("x,y,price", 30, (row) => [1, row % 2, 2.5]),
  "one row.csv": "x,class\n1,a",
  "blank target.csv": csv("x,y,class", 9, (row) => [row % 4, row % 3, ""]),
  "empty.csv": "",
  "header.csv": "x,class\n",
  "picture.png": "\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
  "page.html": "<!doctype html><title>No table</title>",
};

export const files: [string, Buffer][] = [
  ...Object.entries(made).map(([name, text]): [string, Buffer] => [name, Buffer.from(text, "latin1")]),
  ...fixtures("cases"),
  ...fixtures("workbooks"),
];

/** With dates, times, ordered categories and several answers. */
export const notated = fixtures("tables").filter(([name]) =>
  /^(class-survey|dates|bedtimes|durations|agreement|tick-boxes|form-export)\./.test(name),
);

export const savedPages = fixtures("shared-work").filter(([name]) => name.endsWith(".html"));
export const links = fixtures("shared-work").filter(([name]) => name.endsWith(".txt"));
