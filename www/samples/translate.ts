// A sample's table in another language.

const CELL_OR_COMMA = /"([^"]*)"|[^,\n]+|,/g;

/** `words` has the translation of each name and value. With a decimal comma the table has semicolons, as a spreadsheet's would. */
export function translateTable(csv: string, words: Record<string, string>, decimalMark: string) {
  const own = (cell: string) => (Object.hasOwn(words, cell) ? words[cell] : undefined) ?? cell;
  const isNumber = (cell: string) => !Number.isNaN(Number(cell));
  const text = csv.replace(CELL_OR_COMMA, (piece, quoted?: string) => {
    if (piece === ",") return decimalMark === "," ? ";" : ",";
    return isNumber(piece) ? piece.replace(".", decimalMark) : `"${own(quoted ?? piece).replaceAll('"', '""')}"`;
  });
  const [, ...rows] = csv.trim().split("\n");
  const cells = rows.map((row) => row.split(","));
  const labelOrders = (cells[0] ?? []).map((first, column) =>
    isNumber(first) ? [] : [...new Set(cells.map((row) => row[column] ?? ""))].sort().map(own),
  );
  return { csv: text, labelOrders };
}
