// A link without the data is opened on a copy of the table, which may have been sorted or edited since.
import { type Message, message } from "../../locales/say.ts";
import { ask } from "../engine/client.ts";
import type { AnswerTo, Request } from "../engine/types.ts";
import { numberOf } from "../state/files.ts";
import type { Shown } from "../state/grow.ts";
import type { Work } from "../state/work.ts";
import type { Bundle } from "./bundle.ts";
import { guessesIn } from "./guesses.ts";

/** For the present tree and then the pinned one: its table, and its thresholds by hand, each of which names a row. */
const thresholdsOf = (work: Work) =>
  [work, work.view.pinned ?? []].flat().map(({ reading, hand }) => ({
    file: numberOf(work.source, reading),
    cuts: hand.decisions.flatMap(({ choice }) => (choice.kind === "cut" ? [choice] : [])),
  }));

const answers = new Map<string, unknown>();

/** The address is written at every step, and each of these requests reads every cell. */
async function askOnce<R extends Request>(request: R): Promise<AnswerTo<R>> {
  const key = JSON.stringify(request);
  if (!answers.has(key)) answers.set(key, await ask(request, { urgency: "long" }));
  return answers.get(key) as AnswerTo<R>;
}

/** What a copy of the table is known by, and its thresholds found by. None of it is a value of the table. */
export async function describeTable(work: Work, { table, spec }: Shown): Promise<Omit<Bundle, "work" | "files">> {
  const shape = { rows: table.rows, columns: table.columns.length };
  const landmarks = thresholdsOf(work).map(async ({ file, cuts }) => {
    const found = await Promise.all(cuts.map(({ column, row }) => askOnce({ kind: "landmark", file, column, row })));
    return found.filter((landmark) => landmark !== undefined);
  });
  return Promise.all([askOnce({ kind: "fingerprint", file: spec.file }), Promise.all(landmarks)]).then(
    ([fingerprint, landmarks]) => ({ shape, fingerprint, landmarks, guesses: guessesIn(table) }),
    // The engine may have lost the file. The link still opens on an unchanged copy.
    () => ({ shape }),
  );
}

/** The work with each threshold by hand at the same value in this copy of the table. */
export async function withThresholdsFound(original: Work, { landmarks: ofTrees = [] }: Bundle): Promise<Work> {
  const work = structuredClone(original);
  for (const [tree, { file, cuts }] of thresholdsOf(work).entries()) {
    const landmarks = ofTrees[tree] ?? [];
    // A file that cannot be read is reported when the work is opened.
    const rows = landmarks.length > 0 ? await ask({ kind: "locate", file, landmarks }).catch(() => []) : [];
    for (const cut of cuts) {
      cut.row = rows[landmarks.findIndex(({ column, row }) => column === cut.column && row === cut.row)] ?? cut.row;
    }
  }
  return work;
}

/** How the table that shows differs from the one that the link was made on, if it does. */
export async function differenceFrom(bundle: Bundle, { table, spec, work }: Shown): Promise<Message | undefined> {
  const { shape, fingerprint, lacksGroups, lacksEdits, isFormat1 } = bundle;
  if (lacksEdits) return undefined;
  if (isFormat1 && !table.format.isSnapshot && table.mayDifferFromFormat1) return message("bundle-format-1");
  if (shape && shape.rows !== table.rows) return message("bundle-other-rows", { count: shape.rows, rows: table.rows });
  if (!fingerprint || lacksGroups) return undefined;
  const { inAnyOrder, inOrder } = await askOnce({ kind: "fingerprint", file: spec.file });
  if (inAnyOrder !== fingerprint.inAnyOrder) return message("bundle-other-cells");
  const holdsOwnRowsOut = work.testing.kind !== "none" && work.testing.kind !== "file";
  return inOrder !== fingerprint.inOrder && holdsOwnRowsOut ? message("bundle-other-order") : undefined;
}
