import { list, message, say, t } from "../locales/say.ts";
import type { Format } from "../pkg/espalier.js";
import type { Command } from "./arguments.ts";
import { ask } from "./engine.ts";
import { openTable, tableOptions } from "./table.ts";
import { print, tellNotes } from "./terminal.ts";

export const inspect: Command = {
  name: "espalier inspect",
  about: t("help-inspect"),
  operands: ["FILE"],
  sections: () => ({ [t("help-output")]: [{ name: "json", about: t("help-inspect-json") }], ...tableOptions() }),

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
    const notes = table.notes.map((note) => say(note.message));
    const target = columns[table.target]?.name;
    const { rows, format, task } = table;
    if (call.has("json")) {
      print(JSON.stringify({ rows, header: format.header, target, task, format, notes, columns }));
    } else {
      const role = (at: number) => {
        if (at === table.target) return t(table.targetIsGuess ? "inspect-guessed-target" : "inspect-target", { task });
        return say(table.columns[at]?.leftOut ?? message("inspect-used"));
      };
      const lines = columns.map(({ name, kind, blanks }, at) => [
        name,
        t("inspect-kind", { kind }),
        String(blanks),
        role(at),
      ]);
      const heads = [
        t("inspect-head-column"),
        t("inspect-head-kind"),
        t("inspect-head-blanks"),
        t("inspect-head-role"),
      ];
      print(`${t("inspect-summary", { rows, columns: columns.length, format: describe(format) })}\n\n`);
      print(aligned([heads, ...lines]));
    }
    tellNotes(notes);
  },
};

function describe({ sheets, sheet, encoding, separator, header, decimal }: Format) {
  const parts = [
    sheet !== undefined && t("inspect-sheet", { name: sheets[sheet] ?? "", count: sheets.length }),
    encoding,
    separator && t("inspect-separator", { separator }),
    t(header ? "inspect-header" : "inspect-no-header"),
    decimal && t("inspect-decimal", { decimal }),
  ];
  return list(
    "commas",
    parts.flatMap((part) => part || []),
  );
}

/** A terminal gives Chinese, Japanese and Korean characters two cells. */
const cellsWide = (text: string) => text.replace(/[\u2e80-\ud7a3！-｠]/g, "  ").length;

function aligned(rows: string[][]): string {
  const width = (at: number) => Math.min(40, Math.max(...rows.map((row) => cellsWide(row[at] ?? ""))));
  const widths = rows[0]?.map((_, at) => width(at)) ?? [];
  const padded = (cell: string, at: number) => cell + " ".repeat(Math.max(0, (widths[at] ?? 0) - cellsWide(cell)));
  const line = (row: string[]) => row.map(padded).join("  ").replace(/\s/g, " ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}
