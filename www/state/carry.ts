// What goes along when other work takes the place of the work on the page.
import type { AskOptions } from "../engine/client.ts";
import { ask } from "../engine/client.ts";
import type { Source } from "./files.ts";
import type { Shown } from "./grow.ts";
import { ABOUT_THE_TARGET } from "./outdate.ts";
import { isSame, specOf, type View, type Work } from "./work.ts";

/** A game of Guess goes on, from the root of a tree that it has not been played on. Lessons ask their own questions. */
export function withGame(work: Work, { guessing, lesson }: View): Work {
  if (!guessing || lesson || work.view.lesson || work.view.guessing) return work;
  const start = work.hand.building ? {} : { step: 0, beat: undefined, selected: undefined };
  return { ...work, view: { ...work.view, guessing, ...start } };
}

export function withPresenting(work: Work, { presenting, present }: View): Work {
  return { ...work, view: { ...work.view, presenting, present } };
}

/** Makes an edit again on another table, as far as it names none of the first one's rows, columns or units. */
export function repeatEdit(before: Work, after: Work, draft: Work): void {
  const { settings, testing, wording, seed } = after;
  if (settings.recipe !== before.settings.recipe) draft.settings = { recipe: settings.recipe, options: {} };
  for (const [name, value] of Object.entries(settings.options)) {
    if (value !== before.settings.options[name] && !ABOUT_THE_TARGET.includes(name))
      draft.settings.options[name] = value;
  }
  const suitsAnyTable = testing.kind !== "rows" && testing.kind !== "file";
  if (suitsAnyTable && !isSame(testing, before.testing)) draft.testing = testing;
  if (!isSame(wording, before.wording)) draft.wording = wording;
  if (seed !== before.seed) draft.seed = seed;
}

/** Browsers number a second download of a file: "survey (1).csv". */
const withoutCopyNumber = (name: string) => name.replace(/ ?\(\d+\)(?=(\.\w+)?$)/, "");

export const isNewerCopy = (source: Source, of: Source) =>
  source.kind === "file" && of.kind === "file" && withoutCopyNumber(source.name) === withoutCopyNumber(of.name);

/**
 * Sets up a newer copy of a file as the older one was. Columns are known by their names, since a survey may have gained
 * a question. A file that lacks the target is another table after all, and keeps only the options.
 */
export async function setUpAsBefore(fresh: Work, { work, table }: Shown, asking: AskOptions): Promise<Work> {
  const { columns, countColumn, ...format } = work.reading;
  const { file } = specOf({ ...fresh, reading: format });
  const names = await ask({ kind: "read", file, options: format }, asking).then(
    (read) => read.names,
    (): string[] => [],
  );
  const moved = (column: number | undefined) => {
    const place = names.indexOf(table.columns[column ?? -1]?.name ?? "");
    return place < 0 ? undefined : place;
  };
  const allMoved = (some: number[] = []) => some.flatMap((column) => moved(column) ?? []);

  const target = moved(table.target);
  if (target === undefined) {
    const options = Object.entries(work.settings.options).filter(([name]) => !ABOUT_THE_TARGET.includes(name));
    return { ...fresh, settings: { ...work.settings, options: Object.fromEntries(options) } };
  }
  const overrides = columns?.map((one) => ({ ...one, column: moved(one.column) }));
  return {
    ...fresh,
    reading: {
      ...format,
      ...(overrides && { columns: overrides.filter(({ column }) => column !== undefined) }),
      countColumn: moved(countColumn),
    },
    roles: { ...work.roles, target, ignore: allMoved(work.roles.ignore), keep: allMoved(work.roles.keep) },
    settings: work.settings,
    testing: work.testing,
    seed: work.seed,
  };
}
