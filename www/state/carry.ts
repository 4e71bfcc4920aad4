// What goes along when other work takes the place of the work on the page.
import type { AskOptions } from "../engine/client.ts";
import { ask } from "../engine/client.ts";
import { withWeightsMoved } from "./classWeights.ts";
import { columnIds, type Edits, moveColumns, noEdits, tidied } from "./edits.ts";
import { numberOf, type Source } from "./files.ts";
import type { Shown } from "./grow.ts";
import { ABOUT_THE_TARGET } from "./outdate.ts";
import { isSame, type View, type Work } from "./work.ts";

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
  if (settings.tune !== before.settings.tune) draft.settings.tune = settings.tune;
  if (after.shuffleAs !== before.shuffleAs) draft.shuffleAs = after.shuffleAs;
  if (after.validation?.kind !== "rows" && !isSame(after.validation, before.validation))
    draft.validation = after.validation;
}

/** Browsers number a second download of a file: "survey (1).csv". */
const withoutCopyNumber = (name: string) => name.replace(/ ?\(\d+\)(?=(\.\w+)?$)/, "");

export const isNewerCopy = (source: Source, of: Source) =>
  source.kind === "file" && of.kind === "file" && withoutCopyNumber(source.name) === withoutCopyNumber(of.name);

/**
 * Sets up a newer copy of a file as the older one was. Columns are known by their names, since a survey may have gained
 * a question. A file that lacks the target is another table after all, and keeps only the options.
 */
export async function setUpAsBefore(fresh: Work, { work, table }: Shown, asking: AskOptions): Promise<SetUp> {
  const { columns, countColumn, dropRepeats, edits: oldEdits, ...format } = work.reading;
  const [older, newer] = [numberOf(work.source, format), numberOf(fresh.source, format)];
  const namesIn = (file: number) => ask({ kind: "read", file, options: format }, asking).then(({ names }) => names);
  const names = await namesIn(newer).catch((): string[] => []);
  const again =
    oldEdits && names.length > 0
      ? await ask({ kind: "reapply", file: older, newer, edits: oldEdits }, asking)
      : undefined;
  const edits = again && tidied(again.edits as Edits);

  const oldNames = oldEdits ? await namesIn(older) : table.columns.map(({ name }) => name);
  const was = columnIds(oldEdits ?? noEdits(), oldNames.length);
  const now = columnIds(edits ?? noEdits(), names.length);
  const moved = (column: number | undefined) => {
    const id = was[column ?? -1];
    if (id === undefined || (id >= 0 && !names.includes(oldNames[id] ?? ""))) return undefined;
    const place = now.indexOf(id < 0 ? id : names.indexOf(oldNames[id] ?? ""));
    return place < 0 ? undefined : place;
  };

  if (moved(table.target) === undefined) {
    const options = Object.entries(work.settings.options).filter(([name]) => !ABOUT_THE_TARGET.includes(name));
    return { work: { ...fresh, settings: { ...work.settings, options: Object.fromEntries(options) } } };
  }
  const { settings, testing, seed, shuffleAs, validation } = work;
  const placed = moveColumns(
    { reading: { ...work.reading, edits }, roles: { ...work.roles, target: table.target } },
    moved,
  );
  const next = { ...fresh, ...placed, settings, testing, seed, shuffleAs, validation };
  return { work: { ...next, settings: await withWeightsMoved(work, next) }, editsLost: again?.lost };
}

interface SetUp {
  work: Work;
  /** Where edits were made again, how many of them found no place. */
  editsLost?: number;
}
