// Edits the table, and takes the rest of the work along to the table that results.
import { beginTask } from "../engine/busy.ts";
import { ask } from "../engine/client.ts";
import type { ColumnId } from "../engine/types.ts";
import { withWeightsMoved } from "./classWeights.ts";
import { addRow, columnIds, type Edits, fileWidth, moveColumns, noEdits, tidied } from "./edits.ts";
import { addFile } from "./files.ts";
import type { Shown } from "./grow.ts";
import { open, shown, update, work } from "./store.ts";
import { emptyHand, isSame, MAIN, newWork, pinnedWork, sameSpec, specOf, type Work } from "./work.ts";

/** `draft` still names columns by their places before the change. */
type Change = (edits: Edits, draft: Work) => void;

/** The id of each column of the table on the page. */
export function idsOf({ work, table }: Shown): ColumnId[] {
  const edits = work.reading.edits ?? noEdits();
  return columnIds(edits, fileWidth(edits, table.columns.length));
}

let queue: Promise<unknown> = Promise.resolve();

/** One step to undo. Edits are made in the order of the calls. Resolves to whether this one came to show. */
export function mend(change: Change, gesture?: string): Promise<boolean> {
  const endTask = beginTask();
  const sourceId = work.peek().source.id;
  const made = queue.then(() => make(change, sourceId, gesture));
  queue = made.catch(() => {});
  return made.then(({ shows }) => shows).finally(endTask);
}

/** The promise is wrapped, so that the next edit waits for this one to be made but not for its tree. */
async function make(change: Change, sourceId: string, gesture?: string): Promise<{ shows: Promise<boolean> | false }> {
  const [before, current] = [work.peek(), shown.peek()];
  if (before.source.id !== sourceId || current?.work.source.id !== sourceId) return { shows: false };
  const after = mended(before, change, current);
  if (isSame(before.reading, after.reading)) return { shows: Promise.resolve(true) };
  Object.assign(after, await carried(before, after));
  if (after.view.pinned) Object.assign(after.view.pinned, await carried(pinnedWork(before), pinnedWork(after)));
  if (!sameSpec(before, work.peek())) return make(change, sourceId, gesture);
  const { pinned, axes } = after.view;
  const replace = (draft: Work) => Object.assign(draft, after, { view: { ...draft.view, pinned, axes } });
  return { shows: update(replace, gesture, "carried") };
}

function mended(before: Work, change: Change, current: Shown): Work {
  const after = structuredClone(before);
  const width = fileWidth(current.work.reading.edits ?? noEdits(), current.table.columns.length);
  const edits = after.reading.edits ?? noEdits();
  const was = columnIds(edits, width);
  change(edits, after);
  after.reading.edits = tidied(edits);
  // A guess at the target must not move with an edit.
  const target = after.roles.target ?? was.indexOf(idsOf(current)[current.table.target] ?? 0);
  after.roles.target = target;
  const { view } = after;
  if (view.pinned && view.pinned.reading.sheet === before.reading.sheet) {
    Object.assign(view.pinned.reading, { edits: after.reading.edits, keepLines: after.reading.keepLines });
  }
  const replacementsIn = ({ reading }: Work) =>
    reading.edits?.columns.find(({ column }) => column === was[target])?.replacements ?? [];
  // Numbers that have been given names can only be classes.
  if (after.roles.task === "regress" && !isSame(replacementsIn(before), replacementsIn(after))) {
    if (replacementsIn(after).some(({ to }) => to !== "")) after.roles.task = undefined;
  }

  const now = columnIds(edits, width);
  if (isSame(was, now)) return after;
  const moved = (column: number | undefined) => {
    const place = now.indexOf(was[column ?? -1] ?? Number.NaN);
    return place < 0 ? undefined : place;
  };
  Object.assign(after, moveColumns(after, moved));
  // A column that is added starts empty, and would be left out for that.
  after.roles.keep?.push(...now.flatMap((id, place) => (id < 0 && !was.includes(id) ? [place] : [])));
  if (view.pinned?.reading.edits === after.reading.edits)
    view.pinned &&= { ...view.pinned, ...moveColumns(view.pinned, moved) };
  const [x, y] = [moved(view.axes?.x), moved(view.axes?.y)];
  view.axes = x === undefined || y === undefined ? undefined : { x, y };
  return after;
}

async function carried(before: Work, after: Work): Promise<Pick<Work, "hand" | "settings">> {
  const { hand } = before;
  const settings = await withWeightsMoved(before, after);
  if (hand.decisions.length + hand.cuts.length === 0) return { hand, settings };
  const request = { kind: "carry", spec: specOf(before, MAIN), other: specOf({ ...after, settings }, MAIN) } as const;
  // If the new table gives no tree, growing it will say why.
  return { hand: { ...hand, ...(await ask(request, { urgency: "tree" }).catch(emptyHand)) }, settings };
}

/** Each row has a text for each column. */
export function addRows(rows: string[][], gesture?: string): Promise<boolean> {
  const current = shown.peek();
  const columns = current ? idsOf(current) : [];
  return mend((edits) => {
    for (const row of rows) addRow(edits, columns, row);
  }, gesture);
}

/** Opens a new table of at least one row. Its last column is the target, and all the others are used. */
export function startTable(name: string, names: string[], rows: string[][], view: Partial<Work["view"]> = {}) {
  const line = (cells: string[]) => names.map((_, place) => `"${(cells[place] ?? "").replaceAll('"', '""')}"`).join();
  const fresh = newWork(addFile(new Blob([[names, ...rows].map(line).join("\n")]), name));
  const { wording, view: arranged } = work.peek();
  return open({
    ...fresh,
    reading: { encoding: "utf-8", separator: "comma", headerLines: [1, 1], keepLines: [2] },
    roles: { target: names.length - 1, keep: [...names.keys()].slice(0, -1) },
    wording,
    view: { ...fresh.view, presenting: arranged.presenting, present: arranged.present, ...view },
  });
}
