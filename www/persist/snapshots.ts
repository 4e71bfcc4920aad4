// Puts snapshots in the place of the user's files. They hold only the rows and columns in use.

import { ask } from "../engine/client.ts";
import type { SnapshotTree, TreeInSnapshot } from "../engine/types.ts";
import { type FileRef, nameOf, newFileId, numberOf } from "../state/files.ts";
import { pinnedWork, readsAllRows, type Work } from "../state/work.ts";
import type { Bundle } from "./bundle.ts";

function describe(work: Work): SnapshotTree {
  const { source, reading, roles, hand } = work;
  const columns = reading.columns?.map((one) =>
    one.groups ? { ...one, kind: "number" as const, groups: undefined } : one,
  );
  const [file, ungrouped] = [numberOf(source, reading), numberOf(source, { ...reading, columns })];
  return { file, ungrouped, roles, decisions: hand.decisions, allRows: readsAllRows(work) };
}

function placeIn({ columns }: TreeInSnapshot, column: number | undefined): number | undefined {
  const place = column === undefined ? -1 : columns.indexOf(column);
  return place < 0 ? undefined : place;
}

/** The parts of a tree's work that name columns, as they are on the snapshot. */
function renumbered({ reading, hand }: Work, tree: TreeInSnapshot): Pick<Work, "reading" | "roles" | "hand"> {
  const columns = reading.columns?.map((one) => ({ ...one, column: placeIn(tree, one.column) }));
  return {
    reading: {
      sheet: tree.sheet || undefined,
      columns: columns?.filter(({ column }) => column !== undefined),
      countColumn: placeIn(tree, reading.countColumn),
    },
    roles: tree.roles,
    hand: { ...hand, decisions: tree.decisions },
  };
}

/** An order may still name a value that only deleted rows had. */
async function dropAbsentSteps({ source, reading }: Work): Promise<void> {
  const file = numberOf(source, structuredClone(reading));
  for (const options of reading.columns ?? []) {
    if (!options.order || !reading.edits) continue;
    const { values } = await ask({ kind: "values", file, column: options.column ?? 0 });
    options.order = options.order.filter((step) => values.some(({ label }) => label === step));
  }
}

/** `also` names columns to carry although no tree uses them. */
export async function withSnapshots(onPage: Work, also: string[]): Promise<Bundle> {
  const original = structuredClone(onPage);
  await dropAbsentSteps(original);
  const [work, files] = [structuredClone(original), new Map<string, Blob>()];
  const { source, testing, view } = work;
  // A sample that was edited is handed out like a file, so that what was deleted or overwritten stays behind.
  if (source.kind === "sample" && [work, view.pinned].some((tree) => tree?.reading.edits)) {
    work.source = { kind: "file", id: source.id, name: nameOf(source) };
  }
  if (work.source.kind !== "file" && testing.kind !== "file") return { work, files };
  // With other content it is another file, which must not be taken for the original where that is open.
  const replace = (file: FileRef, content: Blob) => {
    file.id = newFileId();
    files.set(file.id, content);
  };
  const snapshot = await ask({
    kind: "snapshot",
    trees: [original, pinnedWork(original)].map(describe),
    test: testing.kind === "file" ? numberOf(testing.file) : undefined,
    also,
  });
  const [main, pinned] = snapshot.trees as [TreeInSnapshot, TreeInSnapshot];
  if (testing.kind === "file") replace(testing.file, snapshot.test ?? new Blob());
  if (work.source.kind === "file") {
    replace(work.source, snapshot.table);
    Object.assign(work, renumbered(original, main));
    view.pinned &&= { ...view.pinned, ...renumbered(pinnedWork(original), pinned) };
    const [x, y] = [placeIn(main, view.axes?.x), placeIn(main, view.axes?.y)];
    view.axes = x === undefined || y === undefined ? undefined : { x, y };
  }
  return { work, files };
}
