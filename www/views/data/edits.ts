// What the user can say about the table.
import type { ColumnKind, ColumnOptions, ReadOptions, TableView, Task } from "../../engine/types.ts";
import { type ColumnEdits, ofColumn, replaceValues, takeBackReplacement } from "../../state/edits.ts";
import type { Shown } from "../../state/grow.ts";
import { idsOf, mend } from "../../state/mend.ts";
import { notice } from "../../state/notice.ts";
import { update, work } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";

/** The reading that the controls show. A refusal renders them again, which puts back what was changed in them. */
export function wantedReading(): Work["reading"] {
  void notice.value;
  return work.value.reading;
}

export function setFormat(change: ReadOptions): Promise<boolean> {
  return update(({ reading }) => {
    // Lines that were named under one reading of the file are others under the next.
    if ("sheet" in change) Object.assign(reading, { headerLines: undefined, keepLines: [] });
    if ("header" in change) reading.headerLines = undefined;
    Object.assign(reading, change);
  });
}

export const setSheet = (sheet: number) => setFormat({ sheet, header: undefined, decimal: undefined });

export const makeHeader = (line: number) => setFormat({ header: undefined, headerLines: [line, line] });

export const keepLine = (line: number) =>
  mend((_, { reading }) => (reading.keepLines = [...(reading.keepLines ?? []), line]));

export const notesOf = ({ table, tree }: Shown) => [...table.notes, ...tree.notes];

export function editsOf(shown: Shown, column: number): ColumnEdits | undefined {
  const id = idsOf(shown)[column];
  return shown.work.reading.edits?.columns.find((one) => one.column === id);
}

export function editColumn(shown: Shown, column: number, change: (edits: ColumnEdits) => void): Promise<boolean> {
  const id = idsOf(shown)[column] ?? 0;
  return mend((edits) => change(ofColumn(edits, id)));
}

/** Renames or merges values, or with no text blanks them. In an ordered column the new value takes their place. */
export function replace(shown: Shown, column: number, values: string[], to: string): Promise<boolean> {
  return mend((edits, { reading }) => {
    replaceValues(ofColumn(edits, idsOf(shown)[column] ?? 0), values, to);
    const options = optionsOf(reading, column);
    if (!options?.order) return;
    const isKnown = to === "" || options.order.includes(to);
    const steps = options.order.flatMap((step) =>
      step === to || !values.includes(step) ? [step] : isKnown ? [] : [to],
    );
    options.order = [...new Set(steps)];
  });
}

export function takeBack(shown: Shown, column: number, { from, to }: { from: string; to: string }): Promise<boolean> {
  return mend((edits, { reading }) => {
    takeBackReplacement(ofColumn(edits, idsOf(shown)[column] ?? 0), from);
    const order = optionsOf(reading, column)?.order;
    if (order && !order.includes(from)) order.splice(order.includes(to) ? order.indexOf(to) : order.length, 0, from);
  });
}

/** The used columns of a few whole numbers. */
export const likelyCodes = ({ columns }: TableView) =>
  columns.flatMap(({ used, hasFewWholeNumbers }, column) => (used && hasFewWholeNumbers ? [column] : []));

export const optionsOf = (reading: Work["reading"], column: number) =>
  reading.columns?.find((one) => one.column === column);

/** Choices by hand outlast this, unless it changes the target. */
export function setColumns(table: TableView, columns: number[], change: ColumnOptions): Promise<boolean> {
  const set = ({ reading, roles }: Work) => {
    const others = reading.columns?.filter(({ column }) => !columns.includes(column ?? -1)) ?? [];
    reading.columns = [...others, ...columns.map((column) => ({ ...optionsOf(reading, column), ...change, column }))];
    roles.target ??= table.target;
  };
  return columns.includes(table.target) ? update(set) : mend((_, draft) => set(draft));
}

/** What was chosen for the old kind goes with it. */
export const setKind = (table: TableView, columns: number[], kind: ColumnKind) =>
  setColumns(table, columns, { kind, groups: undefined, order: undefined, datePart: undefined, dateOrder: undefined });

export function setCountColumn(column: number | undefined): Promise<boolean> {
  return update((draft) => {
    draft.reading.countColumn = column;
    draft.roles.keep = draft.roles.keep?.filter((kept) => kept !== column) ?? [];
  });
}

export function setTask(table: TableView, task: Task): Promise<boolean> {
  return update((draft) => Object.assign(draft.roles, { target: table.target, task }));
}

/** Brings some columns in and leaves others out. The rest stay as they are. */
export function setUsed({ use = [], leave = [] }: { use?: number[]; leave?: number[] }): Promise<boolean> {
  const named = new Set([...use, ...leave]);
  const others = (columns: number[] = []) => columns.filter((column) => !named.has(column));
  return update(({ roles }) => {
    roles.keep = [...others(roles.keep), ...use];
    roles.ignore = [...others(roles.ignore), ...leave];
  });
}
