// What the user can say about the table.
import type { ColumnOptions, ReadOptions, TableView, Task } from "../../engine/types.ts";
import { notice } from "../../state/notice.ts";
import { update, work } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";

/** The reading that the controls show. A refusal renders them again, which puts back what was changed in them. */
export function wantedReading(): Work["reading"] {
  void notice.value;
  return work.value.reading;
}

export function setFormat(change: ReadOptions): Promise<boolean> {
  return update((draft) => Object.assign(draft.reading, change));
}

export const optionsOf = (reading: Work["reading"], column: number) =>
  reading.columns?.find((one) => one.column === column);

export function setColumn(table: TableView, column: number, change: ColumnOptions): Promise<boolean> {
  return update((draft) => {
    const others = draft.reading.columns?.filter((one) => one.column !== column) ?? [];
    draft.reading.columns = [...others, { ...optionsOf(draft.reading, column), ...change, column }];
    if (column === table.target) draft.roles.target = column;
  });
}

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
