// Stored work records what the reader guessed, so that a release which guesses otherwise still opens the same tree.
import * as v from "valibot";
import { ask } from "../engine/client.ts";
import type { Fingerprint, TableView } from "../engine/types.ts";
import { numberOf } from "../state/files.ts";
import { columnKind, separator } from "../state/schema.ts";
import { isSame, type Work } from "../state/work.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

export const GuessesSchema = v.object({
  format: v.object({
    sheet: v.optional(whole),
    encoding: v.optional(v.pipe(v.string(), v.regex(/^[\w:-]{1,40}$/))),
    separator: v.optional(separator),
    header: v.boolean(),
    headerLines: v.optional(v.tuple([whole, whole])),
  }),
  decimal: v.optional(v.picklist(["point", "comma"])),
  kinds: v.array(columnKind),
  target: whole,
  task: v.picklist(["classify", "regress"]),
  leftOut: v.array(whole),
});

export type Guesses = v.InferOutput<typeof GuessesSchema>;

export function guessesIn({ format, columns, target, task }: TableView): Guesses {
  const { sheet, encoding, separator, header, headerLines, decimal } = format;
  return {
    format: { sheet, encoding, separator, header, headerLines },
    decimal,
    kinds: columns.map(({ kind }) => kind),
    target,
    task,
    leftOut: columns.flatMap(({ leftOut }, place) => (leftOut ? [place] : [])),
  };
}

const fileOf = ({ source, reading }: Work) => numberOf(source, reading);
const guessesNow = async (work: Work) =>
  guessesIn(await ask({ kind: "table", spec: { file: fileOf(work), roles: work.roles } }));

/** Overrules only the guesses that now come out otherwise, so the work mostly stays as it is. */
export async function withGuessesKept(work: Work, stored: Guesses, cells: Fingerprint | undefined): Promise<Work> {
  const isThatTable = async (one: Work) =>
    (await ask({ kind: "fingerprint", file: fileOf(one) })).inAnyOrder === cells?.inAnyOrder;
  // The old reading counts only if it gives the old cells: this copy may have been saved in another format.
  const readAsBefore = async () => {
    if (await isThatTable(work).catch(() => false)) return work;
    const reread = await withReading(work, stored);
    return (await isThatTable(reread)) ? reread : work;
  };
  const read = await readAsBefore().catch(() => work);
  // A file that cannot be read is reported when the work is opened.
  return withRoles(read, stored).catch(() => read);
}

async function withReading(original: Work, stored: Guesses): Promise<Work> {
  const work = { ...original, reading: { ...original.reading, ...stored.format } };
  const now = await guessesNow(work);
  const columns = [...(work.reading.columns ?? [])];
  for (const [column, kind] of stored.kinds.entries()) {
    if (kind !== now.kinds[column] && !columns.some((one) => one.column === column)) columns.push({ column, kind });
  }
  const decimal = now.decimal === stored.decimal ? work.reading.decimal : stored.decimal;
  return { ...work, reading: { ...work.reading, columns, decimal } };
}

async function withRoles(work: Work, { kinds, target, task, leftOut }: Guesses): Promise<Work> {
  const now = await guessesNow(work);
  if (now.kinds.length !== kinds.length || isSame([now.target, now.task, now.leftOut], [target, task, leftOut])) {
    return work;
  }
  const keep = [...kinds.keys()].filter((column) => column !== target && !leftOut.includes(column));
  const ignore = leftOut.filter((column) => column !== work.reading.countColumn);
  const fitsTask = now.kinds[target] === kinds[target];
  return { ...work, roles: { target, task: fitsTask ? task : undefined, keep, ignore } };
}
