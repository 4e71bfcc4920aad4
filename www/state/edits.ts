// The edits of a table, as the work holds them. The engine carries them out.
import type { ColumnId, RowId } from "../engine/types.ts";
import type { Work } from "./work.ts";

export type Edits = NonNullable<Work["reading"]["edits"]>;
export type ColumnEdits = Edits["columns"][number];

export const noEdits = (): Edits => ({
  addedRows: [],
  addedColumns: [],
  deletedRows: [],
  deletedColumns: [],
  cells: [],
  columns: [],
});

const saysSomething = ({ name, replacements, keepsCase, filter }: ColumnEdits) =>
  name !== undefined || replacements.length > 0 || keepsCase || filter !== undefined;

/** Nothing where they change nothing, so that a table whose edits were all taken back is the one that was read. */
export function tidied(edits: Edits): Edits | undefined {
  const tidy = { ...edits, columns: edits.columns.filter(saysSomething) };
  return Object.values(tidy).some((some) => some.length > 0) ? tidy : undefined;
}

/** The id of each column of the mended table, for a file with `width` columns. */
export function columnIds({ addedColumns, deletedColumns }: Edits, width: number): ColumnId[] {
  const own = Array.from({ length: width }, (_, place) => place);
  return [...own.filter((id) => !deletedColumns.includes(id)), ...addedColumns];
}

export const fileWidth = ({ addedColumns, deletedColumns }: Edits, columns: number) =>
  columns - addedColumns.length + deletedColumns.length;

export function ofColumn(edits: Edits, column: ColumnId): ColumnEdits {
  const known = edits.columns.find((one) => one.column === column);
  if (known) return known;
  const fresh = { column, replacements: [], keepsCase: false };
  edits.columns.push(fresh);
  return fresh;
}

const nextAdded = (ids: number[]) => (ids.at(-1) ?? 0) - 1;

/** Given no text, the cell is the file's again. */
export function setCell(edits: Edits, row: RowId, column: ColumnId, text: string | undefined): void {
  edits.cells = edits.cells.filter((cell) => cell.row !== row || cell.column !== column);
  if (text !== undefined) edits.cells.push({ row, column, text });
}

export function addRow(edits: Edits, columns: ColumnId[], texts: string[]): void {
  const row = nextAdded(edits.addedRows);
  edits.addedRows.push(row);
  for (const [place, column] of columns.entries()) {
    const text = texts[place]?.trim();
    if (text) edits.cells.push({ row, column, text });
  }
}

export function deleteRow(edits: Edits, row: RowId): void {
  edits.cells = edits.cells.filter((cell) => cell.row !== row);
  if (row < 0) edits.addedRows = edits.addedRows.filter((other) => other !== row);
  else if (!edits.deletedRows.includes(row)) edits.deletedRows.push(row);
}

export function addColumn(edits: Edits, name: string): void {
  const column = nextAdded(edits.addedColumns);
  edits.addedColumns.push(column);
  ofColumn(edits, column).name = name;
}

export function deleteColumn(edits: Edits, column: ColumnId): void {
  edits.cells = edits.cells.filter((cell) => cell.column !== column);
  edits.columns = edits.columns.filter((one) => one.column !== column);
  if (column < 0) edits.addedColumns = edits.addedColumns.filter((other) => other !== column);
  else if (!edits.deletedColumns.includes(column)) edits.deletedColumns.push(column);
}

/** Gives these values, as they show now, another. The engine makes all replacements at once, so none builds on another. */
export function replaceValues(edits: ColumnEdits, values: string[], to: string): void {
  const follow = (value: string) => (values.includes(value) ? to : value);
  const earlier = edits.replacements.map((one) => ({ from: one.from, to: follow(one.to) }));
  const fresh = values.filter((from) => from !== "" && !earlier.some((one) => one.from === from));
  edits.replacements = [...earlier, ...fresh.map((from) => ({ from, to }))].filter((one) => one.from !== one.to);
  if (edits.filter?.kind === "values") edits.filter.values = edits.filter.values.map(follow);
}

export function takeBackReplacement(edits: ColumnEdits, from: string): void {
  const to = edits.replacements.find((one) => one.from === from)?.to ?? "";
  edits.replacements = edits.replacements.filter((one) => one.from !== from);
  if (edits.filter?.kind === "values" && edits.filter.values.includes(to)) edits.filter.values.push(from);
}

/** Moves all that names a column by its place. What names a column that is gone goes too. */
export function moveColumns(
  { reading, roles }: Pick<Work, "reading" | "roles">,
  moved: (column: number | undefined) => number | undefined,
): Pick<Work, "reading" | "roles"> {
  const allMoved = (some: number[] = []) => some.flatMap((column) => moved(column) ?? []);
  const columns = reading.columns?.map((one) => ({ ...one, column: moved(one.column) }));
  return {
    reading: {
      ...reading,
      ...(columns && { columns: columns.filter(({ column }) => column !== undefined) }),
      countColumn: moved(reading.countColumn),
    },
    roles: { ...roles, target: moved(roles.target), ignore: allMoved(roles.ignore), keep: allMoved(roles.keep) },
  };
}
