// What the user can say about the table.
import type { ColumnOptions, ReadOptions, TableView, Task } from "../../engine/types.ts";
import { regrow, replaceWork } from "../../state/actions.ts";
import { notice } from "../../state/notice.ts";
import { work } from "../../state/store.ts";
import { emptyHand, type Work } from "../../state/work.ts";

/** Decisions made by hand name columns and categories by number, which another reading gives other meanings. */
function reread(change: (draft: Work) => void): Promise<boolean> {
  const afresh = (draft: Work) => {
    change(draft);
    draft.hand = emptyHand();
    draft.fold = undefined;
    Object.assign(draft.view, { selected: undefined, step: undefined, folded: [] });
  };
  const next = structuredClone(work.peek());
  if (next.hand.decisions.length + next.hand.cuts.length === 0) return regrow(afresh);
  afresh(next);
  return replaceWork(next);
}

/** The reading that the controls show. A refusal renders them again, which puts back what was changed in them. */
export function wantedReading(): Work["reading"] {
  void notice.value;
  return work.value.reading;
}

export function setFormat(change: ReadOptions): Promise<boolean> {
  return reread((draft) => {
    Object.assign(draft.reading, change);
    if (!("sheet" in change || "separator" in change)) return;
    // These give other columns altogether.
    Object.assign(draft.reading, { columns: [], countColumn: undefined });
    draft.roles = {};
  });
}

export const optionsOf = (reading: Work["reading"], column: number) =>
  reading.columns?.find((one) => one.column === column);

export function setColumn(table: TableView, column: number, change: ColumnOptions): Promise<boolean> {
  return reread((draft) => {
    const others = draft.reading.columns?.filter((one) => one.column !== column) ?? [];
    draft.reading.columns = [...others, { ...optionsOf(draft.reading, column), ...change, column }];
    if (column === table.target) draft.roles = { ...draft.roles, target: column, task: undefined };
  });
}

export function setCountColumn(column: number | undefined): Promise<boolean> {
  return reread((draft) => {
    draft.reading.countColumn = column;
    draft.roles.keep = draft.roles.keep?.filter((kept) => kept !== column) ?? [];
  });
}

export function setTask(table: TableView, task: Task): Promise<boolean> {
  return reread((draft) => Object.assign(draft.roles, { target: table.target, task }));
}

/** Brings some columns in and leaves others out. The rest stay as they are. */
export function setUsed({ use = [], leave = [] }: { use?: number[]; leave?: number[] }): Promise<boolean> {
  const named = new Set([...use, ...leave]);
  const others = (columns: number[] = []) => columns.filter((column) => !named.has(column));
  return regrow(({ roles }) => {
    roles.keep = [...others(roles.keep), ...use];
    roles.ignore = [...others(roles.ignore), ...leave];
  });
}
