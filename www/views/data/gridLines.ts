// The grid shows the table's rows with the skipped lines among them. A slot is a place in that longer list.
import type { SkippedLine } from "../../engine/types.ts";

export interface Slots {
  count: number;
  ofRow: (row: number) => number;
  ofLine: (line: number) => number | undefined;
  /** For a skipped line, `row` is the next one below it. */
  at: (slot: number) => { row: number; skipped?: SkippedLine };
}

export function slotsOf(rows: number, lines: SkippedLine[]): Slots {
  const skipped = lines
    .toSorted((a, b) => a.line - b.line)
    .map((line, above) => ({ line, slot: line.rowsAbove + above }));
  return {
    count: rows + skipped.length,
    ofRow: (row) => row + skipped.filter(({ line }) => line.rowsAbove <= row).length,
    ofLine: (number) => skipped.find(({ line }) => line.line === number)?.slot,
    at(wanted) {
      const above = skipped.findLastIndex(({ slot }) => slot < wanted) + 1;
      const next = skipped[above];
      return { row: wanted - above, skipped: next?.slot === wanted ? next.line : undefined };
    },
  };
}
