// Turns the options about reading and about columns into a table in the engine.
import { list, t } from "../locales/say.ts";
import type { ColumnOptions, NumberGroups, ReadOptions, ReadView, RoleChoices } from "../pkg/espalier.js";
import type { Call, Option } from "./arguments.ts";
import { ask, close, load, locale, newNumber } from "./engine.ts";
import { badCall, Failure } from "./failure.ts";
import { type ByteSource, source } from "./source.ts";

const SEPARATORS = ["comma", "semicolon", "tab", "pipe", "whitespace"] as const;
const DECIMALS = ["point", "comma"] as const;
const KINDS = ["number", "category", "date", "time", "duration", "answers"] as const;
const DATE_ORDERS = ["day-first", "month-first"] as const;
const DATE_PARTS = ["weekday", "month", "year"] as const;
const TASKS = ["classify", "regress"] as const;

export const tableOptions = (): Record<string, Option[]> => ({
  [t("help-columns")]: [
    { name: "target", value: "COLUMN", about: t("help-target") },
    { name: "task", value: TASKS.join("|"), about: t("help-task") },
    { name: "ignore", value: "COLUMN", about: t("help-ignore") },
    { name: "keep", value: "COLUMN", about: t("help-keep") },
    { name: "only", value: "COLUMN", about: t("help-only") },
    { name: "kind", value: "COLUMN=KIND", about: t("help-kind", { kinds: list("or", [...KINDS]) }) },
    { name: "order", value: "COLUMN=A,B,C", about: t("help-order") },
    {
      name: "date-order",
      value: "COLUMN=ORDER",
      about: t("help-date-order", { orders: list("or", [...DATE_ORDERS]) }),
    },
    { name: "date-part", value: "COLUMN=PART", about: t("help-date-part", { parts: list("or", [...DATE_PARTS]) }) },
    { name: "keep-na", value: "COLUMN", about: t("help-keep-na") },
    { name: "blank", value: "COLUMN=VALUE", about: t("help-blank") },
    { name: "groups", value: "COLUMN=CUTS[:NAMES]", about: t("help-groups") },
    { name: "count-column", value: "COLUMN", about: t("help-count-column") },
    { name: "drop-repeats", about: t("help-drop-repeats") },
  ],
  [t("help-reading")]: [
    { name: "sheet", value: "SHEET", about: t("help-sheet") },
    { name: "encoding", value: "NAME", about: t("help-encoding") },
    { name: "separator", value: SEPARATORS.join("|"), about: t("help-separator") },
    { name: "header", about: t("help-header") },
    { name: "no-header", about: t("help-no-header") },
    { name: "header-lines", value: "N[-N]", about: t("help-header-lines") },
    { name: "keep-line", value: "N", about: t("help-keep-line") },
    { name: "decimal", value: DECIMALS.join("|"), about: t("help-decimal") },
  ],
});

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
  if (both !== undefined) badCall(t("call-used-and-ignored", { name: names[both] ?? "" }));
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
  call.atMostOneOf("header-lines", "no-header");
  const sheet = call.text("sheet");
  const namesColumns = ["kind", "order", "date-order", "date-part", "keep-na", "blank", "groups", "count-column"].some(
    (name) => call.has(name),
  );
  const from = source(call.operands[0] ?? "-", { twice: namesColumns || sheet !== undefined });
  const options: ReadOptions = {
    encoding: call.text("encoding"),
    separator: call.choice("separator", SEPARATORS),
    header: call.has("header") || (call.has("no-header") ? false : undefined),
    headerLines: lineRange(call.text("header-lines")),
    keepLines: call.all("keep-line").map((text) => lineNumber("keep-line", text)),
    decimal: call.choice("decimal", DECIMALS),
    dropRepeats: call.has("drop-repeats") && !call.has("blank"),
    keepsText: call.has("blank"),
    locale: locale(),
  };
  const table = sheet === undefined ? await readAs(from, options) : await readSheet(from, options, sheet);
  options.sheet = table.format.sheet;
  if (call.has("blank")) return withBlanks(call, table, options);
  return namesColumns ? readAs(from, { ...options, ...columnOverrides(call, table.names) }, table.file) : table;
}

/** Values are blanked before columns get their kinds, so a column of numbers and `absent` becomes numbers. */
function withBlanks(call: Call, { file: from, names }: ReadView & { file: number }, format: ReadOptions) {
  const blanks = pairsOf(call, "blank", names).map(([name, value]) => ({ column: find(name, names, "column"), value }));
  const columns = [...new Set(blanks.map(({ column }) => column))].map((column) => ({
    column,
    replacements: blanks.filter((one) => one.column === column).map(({ value }) => ({ from: value, to: "" })),
  }));
  const options = { ...format, ...columnOverrides(call, names), dropRepeats: call.has("drop-repeats") };
  const file = newNumber();
  const table = ask({ kind: "mend", file, from, edits: { columns }, options });
  close(from);
  return { file, ...table };
}

/** The sheet that the reader picks may be refused, which says nothing of the one that is wanted. */
async function readSheet(from: ByteSource, options: ReadOptions, wanted: string) {
  const first = await readAs(from, options).catch((error) => {
    if (error instanceof Failure && error.sheets) return { file: undefined, format: { sheets: error.sheets } };
    throw error;
  });
  if (first.format.sheets.length === 0) badCall(t("call-not-a-workbook"));
  const sheet = find(wanted, first.format.sheets, "sheet");
  if (first.file !== undefined && first.format.sheet === sheet) return first;
  return readAs(from, { ...options, sheet }, first.file);
}

function lineRange(text: string | undefined): [number, number] | undefined {
  if (text === undefined) return undefined;
  const [first = "", ...rest] = text.split("-");
  return [lineNumber("header-lines", first), lineNumber("header-lines", rest.length > 0 ? rest.join("-") : first)];
}

function lineNumber(name: string, text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : badCall(t("call-not-a-line", { name, text }));
}

async function readAs(from: ByteSource, options: ReadOptions, replaced?: number) {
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
  const pairs = (option: string) => pairsOf(call, option, names);
  for (const [name, kind] of pairs("kind")) set(name, { kind: call.choice("kind", KINDS, kind) });
  for (const [name, text] of pairs("order")) set(name, { order: steps(text) });
  for (const [name, text] of pairs("date-order"))
    set(name, { dateOrder: call.choice("date-order", DATE_ORDERS, text) });
  for (const [name, text] of pairs("date-part")) set(name, { datePart: call.choice("date-part", DATE_PARTS, text) });
  for (const [name, text] of pairs("groups")) set(name, { groups: groups(text) });
  for (const name of call.all("keep-na")) set(name, { keepNa: true });
  const count = call.text("count-column");
  return { columns: [...columns.values()], countColumn: count === undefined ? count : find(count, names, "column") };
}

/** A comma inside a value is written `\,`. */
const steps = (text: string) => text.split(/(?<!\\),/).map((step) => step.replaceAll("\\,", ","));

function pairsOf(call: Call, option: string, names: string[]): [string, string][] {
  return call.all(option).map((text) => {
    // A name may hold "=" itself.
    const name = names.findLast((it) => text.startsWith(`${it}=`)) ?? text.slice(0, Math.max(0, text.indexOf("=")));
    return name ? [name, text.slice(name.length + 1)] : badCall(t("call-not-a-pair", { name: option, text }));
  });
}

function groups(text: string): NumberGroups {
  const [given = "", ...rest] = text.split(":");
  const cuts = given.split(",").map((cut) => (cut.trim() ? Number(cut) : Number.NaN));
  const names = rest.length > 0 ? rest.join(":").split(",") : [];
  if (!cuts.every(Number.isFinite)) badCall(t("call-bad-cuts", { text: given }));
  if (names.length > 0 && names.length !== cuts.length + 1) {
    badCall(t("call-group-names", { needed: cuts.length + 1, cuts: given, count: names.length }));
  }
  return { cuts, names };
}

/** By its name, else by the only name like it, else by its number from 1. */
function find(wanted: string, names: string[], what: "column" | "sheet"): number {
  if (names.includes(wanted)) return names.indexOf(wanted);
  const loosely = (name: string) => name.normalize().trim().toLowerCase();
  const [alike, another] = [...names.keys()].filter((index) => loosely(names[index] ?? "") === loosely(wanted));
  if (alike !== undefined && another === undefined) return alike;
  if (/^[1-9]\d*$/.test(wanted) && Number(wanted) <= names.length) return Number(wanted) - 1;
  const listed = list("commas", names.length > 20 ? [...names.slice(0, 20), "…"] : names);
  return badCall(t("call-no-such-name", { what, wanted, names: listed }));
}
