// Turns the options about reading and about columns into a table in the engine.
import type { ColumnOptions, Groups, ReadOptions, ReadView, RoleChoices } from "../pkg/espalier.js";
import type { Call, Option } from "./arguments.ts";
import { ask, close, load, locale } from "./engine.ts";
import { badCall } from "./failure.ts";
import { type Source, source } from "./source.ts";

const SEPARATORS = ["comma", "semicolon", "tab", "pipe", "whitespace"] as const;
const DECIMALS = ["point", "comma"] as const;
const KINDS = ["number", "category"] as const;
const TASKS = ["classify", "regress"] as const;

export const tableOptions: Record<string, Option[]> = {
  "Columns (a COLUMN is a name, or a number from 1)": [
    { name: "target", value: "COLUMN", about: "The column to predict." },
    { name: "task", value: TASKS.join("|"), about: "Whether the target is classes or a number." },
    { name: "ignore", value: "COLUMN", about: "Leave a column out. Repeatable." },
    { name: "keep", value: "COLUMN", about: "Use a column that would be left out. Repeatable." },
    { name: "only", value: "COLUMN", about: "Ask about no other column. Repeatable." },
    { name: "kind", value: `COLUMN=${KINDS.join("|")}`, about: "Read a column as this kind. Repeatable." },
    { name: "keep-na", value: "COLUMN", about: "NA is a value in this column, not a blank. Repeatable." },
    { name: "groups", value: "COLUMN=CUTS[:NAMES]", about: "Cut numbers into groups: Sales=8:Low,High. Repeatable." },
    { name: "count-column", value: "COLUMN", about: "It says how many rows each row stands for." },
    { name: "drop-repeats", about: "Keep only the first of the rows that are alike in every column." },
  ],
  "Reading (each is guessed unless given)": [
    { name: "sheet", value: "SHEET", about: "A workbook's sheet, by name or by number from 1." },
    { name: "encoding", value: "NAME", about: "Such as utf-8, windows-1252, gbk or shift_jis." },
    { name: "separator", value: SEPARATORS.join("|"), about: "What stands between cells." },
    { name: "header", about: "The first row names the columns." },
    { name: "no-header", about: "The first row is data." },
    { name: "decimal", value: DECIMALS.join("|"), about: "The decimal mark." },
  ],
};

export async function openTable(call: Call): Promise<{ file: number; roles: RoleChoices }> {
  const { file, names } = await read(call);
  const columns = (option: string) => call.all(option).map((name) => find(name, names, "column"));
  const only = columns("only");
  const roles = {
    target: columns("target").at(-1),
    task: call.choice("task", TASKS),
    ignore: columns("ignore"),
    keep: [...columns("keep"), ...only],
  };
  const both = roles.ignore.find((column) => column === roles.target || roles.keep.includes(column));
  if (both !== undefined) badCall(`“${names[both]}” cannot be both used and ignored.`);
  if (only.length > 0) {
    const { target } = ask({ kind: "table", spec: { file, roles } });
    roles.ignore = [...names.keys()].filter((column) => column !== target && !only.includes(column));
    roles.target = target;
  }
  return { file, roles };
}

/** Names are known only from a reading, so options that name a sheet or a column each take one more. */
async function read(call: Call): Promise<ReadView & { file: number }> {
  call.atMostOneOf("header", "no-header");
  const sheet = call.text("sheet");
  const namesColumns = ["kind", "keep-na", "groups", "count-column"].some((name) => call.has(name));
  const from = source(call.operands[0] ?? "-", { twice: namesColumns || sheet !== undefined });
  const options: ReadOptions = {
    encoding: call.text("encoding"),
    separator: call.choice("separator", SEPARATORS),
    header: call.has("header") || (call.has("no-header") ? false : undefined),
    decimal: call.choice("decimal", DECIMALS),
    dropRepeats: call.has("drop-repeats"),
    locale: locale(),
  };
  let table = await readAs(from, options);
  if (sheet !== undefined) {
    if (table.format.sheets.length === 0) badCall("--sheet is for workbooks, and this file is not one.");
    options.sheet = find(sheet, table.format.sheets, "sheet");
    if (options.sheet !== table.format.sheet) table = await readAs(from, options, table.file);
  }
  return namesColumns ? readAs(from, { ...options, ...columnOverrides(call, table.names) }, table.file) : table;
}

async function readAs(from: Source, options: ReadOptions, replaced?: number) {
  if (replaced !== undefined) close(replaced);
  const file = await load(from);
  return { file, ...ask({ kind: "read", file, options }) };
}

function columnOverrides(call: Call, names: string[]): ReadOptions {
  const columns = new Map<number, ColumnOptions>();
  const set = (name: string, options: ColumnOptions) => {
    const column = find(name, names, "column");
    columns.set(column, { ...columns.get(column), ...options, column });
  };
  const pairs = (option: string) =>
    call.all(option).map((text) => {
      // A name may hold "=" itself.
      const name = names.findLast((it) => text.startsWith(`${it}=`)) ?? text.slice(0, Math.max(0, text.indexOf("=")));
      return name
        ? ([name, text.slice(name.length + 1)] as const)
        : badCall(`--${option} takes COLUMN=…, not “${text}”.`);
    });
  for (const [name, kind] of pairs("kind")) set(name, { kind: call.choice("kind", KINDS, kind) });
  for (const [name, text] of pairs("groups")) set(name, { groups: groups(text) });
  for (const name of call.all("keep-na")) set(name, { keepNa: true });
  const count = call.text("count-column");
  return { columns: [...columns.values()], countColumn: count === undefined ? count : find(count, names, "column") };
}

function groups(text: string): Groups {
  const [list = "", ...rest] = text.split(":");
  const cuts = list.split(",").map((cut) => (cut.trim() ? Number(cut) : Number.NaN));
  const names = rest.length > 0 ? rest.join(":").split(",") : [];
  if (!cuts.every(Number.isFinite)) badCall(`--groups takes numbers as its cuts, such as 10,20, not “${list}”.`);
  if (names.length > 0 && names.length !== cuts.length + 1) {
    badCall(`--groups needs ${cuts.length + 1} names for the cuts ${list}, not ${names.length}.`);
  }
  return { cuts, names };
}

/** By its name, else by the only name like it, else by its number from 1. */
function find(wanted: string, names: string[], what: string): number {
  if (names.includes(wanted)) return names.indexOf(wanted);
  const loosely = (name: string) => name.normalize().trim().toLowerCase();
  const [alike, another] = [...names.keys()].filter((index) => loosely(names[index] ?? "") === loosely(wanted));
  if (alike !== undefined && another === undefined) return alike;
  if (/^[1-9]\d*$/.test(wanted) && Number(wanted) <= names.length) return Number(wanted) - 1;
  const listed = names.slice(0, 20).join(", ") + (names.length > 20 ? ", …" : ".");
  return badCall(`There is no ${what} “${wanted}”. The ${what}s are: ${listed}`);
}
