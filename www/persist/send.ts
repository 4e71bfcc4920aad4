// The work on the page, made ready to travel.
import { parse } from "valibot";
import { blobOf, filesIn } from "../state/files.ts";
import type { Shown } from "../state/grow.ts";
import { AnonymousSchema, WorkSchema } from "../state/schema.ts";
import type { Work } from "../state/work.ts";
import { type Carrier, LINK, pack } from "./bundle.ts";

export const hasGroups = ({ reading, view }: Work) =>
  [reading, view.pinned?.reading].some((one) => one?.columns?.some(({ groups }) => groups));

/** With nothing of the user's own in it. */
export function packAnonymous(work: Work, { table }: Shown): Promise<string | undefined> {
  const shape = work.source.kind === "file" ? { rows: table.rows, columns: table.columns.length } : undefined;
  const lacksGroups = hasGroups(work) || undefined;
  return pack({ work: parse(AnonymousSchema, work), files: new Map(), shape, lacksGroups }, LINK);
}

export function packWithData(work: Work, to: Carrier): Promise<string | undefined> {
  const files = new Map(filesIn(work).map((file) => [file.id, blobOf(file)]));
  // The browser's language helps to guess a file's encoding, and the other browser may speak another.
  const reading = work.source.kind === "file" ? { locale: navigator.language, ...work.reading } : work.reading;
  return pack({ work: { ...work, reading }, files }, to).catch(() => {
    throw new Error("The table could not be read. If its file has been moved or changed, open it again.");
  });
}

/** Whether an anonymous link leaves anything out. */
export const hasOwnData = (work: Work) =>
  JSON.stringify(parse(AnonymousSchema, work)) !== JSON.stringify(parse(WorkSchema, work));
