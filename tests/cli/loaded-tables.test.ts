// Each program gives a table's columns types of its own. The exports must predict alike on all of them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { python } from "../../scripts/lib/tools.js";
import { espalier, fixture, write } from "./command.ts";

const pythonPath = await python("databases", ["pandas", "duckdb"]);

/** A column `x`, in which each list of cells has a class of its own. */
function table(classes: string[][], separator = ","): string {
  const cell = (text: string) => (text.includes(separator) ? `"${text}"` : text);
  const rows = classes.flatMap((cells, index) => cells.map((text) => `${cell(text)}${separator}class ${index}\n`));
  return write(`x${separator}y\n${rows.join("").repeat(3)}`);
}

const twelve = (form: (value: number) => string, from: number) =>
  Array.from({ length: 12 }, (_, at) => form(from + at));
const asCategories = ["--kind", "x=category"];

const tables: Record<string, [path: string, ...options: string[]]> = {
  booleans: [fixture("tables/true-false.csv")],
  "booleans with blanks": [table([["True", "true"], ["False"], [""]])],
  "yes and no": [table([["Yes", "yes"], ["No"], [""]])],
  "t and f": [table([["t"], ["f"]])],
  "inner spaces": [fixture("tables/inner-spaces.csv")],
  "odd spaces, widths and accents": [
    table([["a b", "a\u00a0b", "a      b"], ["é", "e\u0301", "É"], ["ab", "ａｂ"], ["c"]]),
  ],
  "curly quotes and dashes": [table([["don't", "don’t"], ["l’été", "l'été", "L’ÉTÉ"], ["a-b", "a–b"], ["c"]])],
  "letter case that matters": [table([["AA"], ["Aa"], ["aa"], ["NA", "n/a", ""]]), ...asCategories],
  codes: [table([["01"], ["02"], ["010"]]), ...asCategories],
  "codes with blanks": [table([["0042"], ["1.50"], ["7"], [""]]), ...asCategories],
  "ISO dates": [table([["2025-03-23"], ["2025-04-01"], [""]]), ...asCategories],
  "dates with the day first": [table([["23/03/2025"], ["01/04/2025"], ["04/01/2025"]]), ...asCategories],
  "dates with the month first": [table([["03/23/2025"], ["01/04/2025"], ["04/01/2025"]]), ...asCategories],
  moments: [table([["2025-03-23T10:30:00"], ["2025-03-23T00:00:00"]]), ...asCategories],
  times: [table([["10:30"], ["09:15"]]), ...asCategories],
  "cut dates": [table([["2024-12-31", "2025-01-02"], ["2025-03-23"], ["2025-04-01"], [""]])],
  "cut dates with the day first": [table([["23/03/2025", "4/1/2025"], ["01/04/2025"], ["1/12/2025"]])],
  "cut dates with the month first": [table([["03/23/25", "1/4/99"], ["04/01/25"], ["12/1/25"]])],
  "cut dates in words": [table([["23 Mar 2025", "Jan 2025"], ["April 1st, 2025"], ["2-Dec-25"], ["NA"]])],
  "cut moments": [
    table([["2025/03/04 9:10:45 AM GMT+1"], ["2025/03/04 12:01:00 PM GMT+1"], ["2025/03/04 1:00:00 PM GMT+1"]]),
  ],
  weekdays: [
    table([["2025-03-03", "2024-02-26"], ["2025-01-01"], ["2025-03-23", "2000-12-31"]]),
    "--date-part",
    "x=weekday",
  ],
  bedtimes: [table([["20:00", "21:30"], ["23:45", "00:00"], ["00:30"], [""]])],
  "times with am and pm": [table([["9:30 pm", "10 PM"], ["12:15 am"], ["1 a.m."]])],
  durations: [table([["7:05", "9:59"], ["26:30"], ["75:00"]])],
  "durations with hours": [table([["0:07:30"], ["0:07:30.5"], ["1:02:00"]])],
  "durations in units": [table([["45m", "50 min 10 s"], ["1h 5s", "1h30"], ["2h 50m"], [""]])],
  "several answers": [
    table([
      ["Art;Sport", "sport"],
      ["Art", "E-Sport; Art"],
      ["100%;Art", "E-Sport;100%"],
      ["E-Sport", ""],
    ]),
  ],
  "ordered categories": [table([["low", "LOW"], ["mid"], ["high"], ["other", ""]]), "--order", "x=low,mid,high"],
  "NA among categories": [table([["red"], ["blue"], ["NA", "N/A", "?", "null", ""]])],
  "NA as a category": [table([["EU"], ["AS"], ["NA"]]), "--keep-na", "x"],
  "None as a category": [table([["Full"], ["Some"], ["None"]])],
  "blanks among whole numbers": [table([["2", "9"], ["10", "100"], [""]])],
  "NA and words among numbers": [table([twelve(String, -6), twelve((it) => `${it}.5`, 8), ["NA", "?", "-", "absent"]])],
  "a number made blank": [
    table([
      ["-5", "1.5"],
      ["7", "8"],
      ["-999", "-999.00", ""],
    ]),
    "--blank",
    "x=-999",
  ],
  "a group's number made blank": [table([["1"], ["8"], ["0", ""]]), "--blank", "x=0", "--groups", "x=5"],
  "a category made blank": [table([["red"], ["blue"], ["Dunno", "DUNNO", ""]]), "--blank", "x=dunno"],
  "a date made blank": [table([["23/03/2025"], ["01/04/2025"], ["1/1/1900", ""]]), "--blank", "x=01/01/1900"],
  units: [table([twelve((it) => `${it} cm`, 90), twelve((it) => `${it} CM`, 110), [""]])],
  thousands: [
    table([
      ["950", "12"],
      ["1,200", "12,000.5"],
    ]),
  ],
  "a decimal comma among points": [
    table([
      ["1.25", "1,5", "2.5"],
      ["3.5", "4.5"],
    ]),
  ],
  money: [table([["$950", "-$5"], ["$1,200", "$12,000.50"], ["NA"]])],
  "decimal commas": [table([["1,25", "1"], ["1,75", "1.200,5"], [""]], ";")],
  groups: [table([["1", "2"], ["3", "10"], ["NA"]]), "--groups", "x=2:low,high"],
};

let expected: string[][];
let found: Record<string, string[]>[];

beforeAll(() => {
  const exports = Object.values(tables).map(([path, ...options]) => {
    const exported = (format: string) =>
      espalier("train", path, "--header", "--keep", "1", ...options, "--export", format);
    return { path, python: exported("python"), sql: exported("sql"), model: write(exported("model"), "json") };
  });
  const lastCells = (csv: string) => csv.match(/[^,;\n]+$/gm)?.slice(1) ?? [];
  expected = exports.map(({ model, path }) => lastCells(espalier("predict", model, path)));
  const input = JSON.stringify(exports.map(({ model, ...given }) => given));
  found = JSON.parse(String(execFileSync(pythonPath, [join(import.meta.dirname, "run_on_loaded.py")], { input })));
}, 600_000);

test.each(Object.keys(tables).map((name, index) => [name, index] as const))("%s", (_, index) => {
  expect(new Set(expected[index]).size).toBeGreaterThan(1);
  expect(Object.keys(found[index] ?? {})).toHaveLength(9);
  for (const [loader, predictions] of Object.entries(found[index] ?? {})) {
    expect.soft(predictions, loader).toEqual(expected[index]);
  }
});
