// The work on the page, made ready to travel.
import { parse } from "valibot";
import { noEdits, tidied } from "../state/edits.ts";
import { filesIn } from "../state/files.ts";
import type { Shown } from "../state/grow.ts";
import { AnonymousSchema } from "../state/schema.ts";
import { emptyHand, type Work } from "../state/work.ts";
import { type Carrier, LINK, pack } from "./bundle.ts";
import { describeTable } from "./otherCopy.ts";
import { withSnapshots } from "./snapshots.ts";

export const hasGroups = ({ reading, view }: Work) =>
  [reading, view.pinned?.reading].some((one) => one?.columns?.some(({ groups }) => groups));

/** An order of categories counts as one, since it too names the table's values. */
const isEdited = ({ edits, columns }: Work["reading"]) => Boolean(edits || columns?.some(({ order }) => order));

export const hasEdits = ({ reading, view }: Work) => isEdited(reading) || isEdited(view.pinned?.reading ?? {});

/** Only the places of columns stay. On the table without its edits, choices by hand would name other rows and categories. */
function withoutEdits(original: Work): Work {
  const work = structuredClone(original);
  for (const tree of [work, work.view.pinned ?? []].flat()) {
    if (!isEdited(tree.reading)) continue;
    const { addedColumns, deletedColumns } = tree.reading.edits ?? noEdits();
    tree.reading.edits = tidied({ ...noEdits(), addedColumns, deletedColumns });
    tree.hand = emptyHand();
  }
  return work;
}

/** Whether an anonymous link leaves out anything that the screen depends on. */
export const hasOwnData = (work: Work) => filesIn(work).length > 0 || hasGroups(work) || hasEdits(work);

/** With nothing of the user's own in it. */
export async function packAnonymous(work: Work, shown: Shown, language?: string): Promise<string | undefined> {
  const table = work.source.kind === "file" ? await describeTable(work, shown) : undefined;
  const lacksEdits = hasEdits(work) || undefined;
  const lacksGroups = hasGroups(work) || undefined;
  return pack(
    {
      work: parse(AnonymousSchema, withoutEdits(work)),
      files: new Map(),
      ...table,
      lacksGroups,
      lacksEdits,
      language,
    },
    LINK,
  );
}

/** With the rows and columns in use, and the columns named in `also`. */
export async function packWithData(work: Work, also: string[], to: Carrier, language?: string) {
  return pack({ ...(await withSnapshots(work, also)), language }, to);
}
