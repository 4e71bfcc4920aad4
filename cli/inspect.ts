import type { Format } from "../pkg/espalier.js";
import type { Command } from "./arguments.ts";
import { ask } from "./engine.ts";
import { openTable, tableOptions } from "./table.ts";
import { print, tellNotes } from "./terminal.ts";

export const inspect: Command = {
  name: "espalier inspect",
  about: "Shows how FILE is read. A FILE of - is standard input.",
  operands: ["FILE"],
  sections: () => ({ Output: [{ name: "json", about: "Print JSON." }], ...tableOptions }),

  async run(call) {
    const spec = await openTable(call);
    const table = ask({ kind: "table", spec });
    const profiles = ask({ kind: "profiles", spec, start: 0, count: table.columns.length });
    const columns = table.columns.map(({ name, kind, used }, at) => ({
      name,
      kind,
      blanks: profiles[at]?.blanks,
      used,
    }));
    const notes = table.notes.map((note) => note.text);
    const target = columns[table.target]?.name;
    if (call.has("json")) {
      const { rows, format, task } = table;
      print(JSON.stringify({ rows, header: format.header, target, task, format, notes, columns }));
    } else {
      const role = (at: number) => {
        if (at === table.target) return `target${table.targetIsGuess ? " (a guess)" : ""}, to ${table.task}`;
        return columns[at]?.used ? "used" : `left out: ${table.columns[at]?.leftOut}`;
      };
      const rows = columns.map(({ name, kind, blanks }, at) => [name, kind, String(blanks), role(at)]);
      print(`${table.rows} rows, ${columns.length} columns; ${describe(table.format)}\n\n`);
      print(aligned([["column", "kind", "blanks", "role"], ...rows]));
    }
    tellNotes(notes);
  },
};

function describe({ sheets, sheet, encoding, separator, header, decimal }: Format): string {
  const parts = [
    sheet !== undefined && `sheet “${sheets[sheet]}” of ${sheets.length}`,
    encoding,
    separator && `${separator}-separated`,
    header ? "a header" : "no header",
    decimal && `decimal ${decimal}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function aligned(rows: string[][]): string {
  const width = (at: number) => Math.min(40, Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const widths = rows[0]?.map((_, at) => width(at)) ?? [];
  const line = (row: string[]) => row.map((cell, at) => cell.replace(/\s/g, " ").padEnd(widths[at] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}
