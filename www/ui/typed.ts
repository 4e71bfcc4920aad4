// The engine writes numbers with a point, but reads a typed one with its column's own decimal mark.
import { catalogue, exact, say } from "../../locales/say.ts";
import type { ColumnView } from "../engine/types.ts";

/** A cell of the engine's, as it is shown. */
export const asShown = (cell: string, column: ColumnView | undefined) =>
  column?.kind === "number" ? say(exact(cell)) : cell;

/** The same in a field. It has a comma if the page's language or the column's file has. */
export const asTyped = (cell: string, column: ColumnView | undefined) =>
  column?.kind === "number" && column.decimal === "comma" ? cell.replace(".", ",") : asShown(cell, column);

/** What was typed, for the engine. Where the language has a decimal comma, 1,125 is no thousand in any column. */
export function forEngine(text: string, column: ColumnView | undefined): string {
  const hasOtherMark = column?.kind === "number" && column.decimal !== "comma" && catalogue().decimalMark === ",";
  return hasOtherMark && /^[^.,]*,[^.,]*$/.test(text) ? text.replace(",", ".") : text;
}
