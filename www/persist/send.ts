// The work on the page, made ready to travel.
import { parse } from "valibot";
import { filesIn } from "../state/files.ts";
import type { Shown } from "../state/grow.ts";
import { AnonymousSchema } from "../state/schema.ts";
import { isSame, type Work } from "../state/work.ts";
import { type Carrier, LINK, pack } from "./bundle.ts";
import { describeTable } from "./otherCopy.ts";
import { withSnapshots } from "./snapshots.ts";

export const hasGroups = ({ reading, view }: Work) =>
  [reading, view.pinned?.reading].some((one) => one?.columns?.some(({ groups }) => groups));

/** Class weights can be written with the classes' names, as in `no=1,yes=5`. */
function withoutNamedWeights(original: Work): Work {
  const work = structuredClone(original);
  for (const { settings } of [work, work.view.pinned ?? []].flat()) {
    if (settings.options["class-weights"]?.includes("=")) delete settings.options["class-weights"];
  }
  return work;
}

/** Whether an anonymous link leaves out anything that the screen depends on. */
export const hasOwnData = (work: Work) =>
  filesIn(work).length > 0 || hasGroups(work) || !isSame(work, withoutNamedWeights(work));

/** With nothing of the user's own in it. */
export async function packAnonymous(work: Work, shown: Shown): Promise<string | undefined> {
  const table = work.source.kind === "file" ? await describeTable(work, shown) : undefined;
  const lacksGroups = hasGroups(work) || undefined;
  return pack(
    { work: parse(AnonymousSchema, withoutNamedWeights(work)), files: new Map(), ...table, lacksGroups },
    LINK,
  );
}

/** With the rows and columns in use, and the columns named in `also`. */
export async function packWithData(work: Work, also: string[], to: Carrier): Promise<string | undefined> {
  return pack(await withSnapshots(work, also), to);
}
