import type { ColumnView } from "../engine/types.ts";

/** The engine writes numbers with a point, but reads a typed one with its column's own decimal mark. */
export function asTyped(cell: string, column: ColumnView | undefined): string {
  return column?.kind === "number" && column.decimal === "comma" ? cell.replace(".", ",") : cell;
}
