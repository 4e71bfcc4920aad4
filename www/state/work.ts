// Everything that determines the screen, as plain data. Its fields are listed in schema.ts.
import { type InferOutput, parse } from "valibot";
import { t } from "../../locales/say.ts";
import type { Method, Spec, WhichTree } from "../engine/types.ts";
import { nameOf, numberOf, type Source, sampleOf } from "./files.ts";
import { language } from "./language.ts";
import { WorkSchema } from "./schema.ts";

export type Work = InferOutput<typeof WorkSchema>;
export type Testing = Work["testing"];
export type View = Work["view"];
export type Path = View["folded"][number];

export const emptyHand = (): Work["hand"] => ({ decisions: [], building: false, cuts: [], verdicts: 0 });

/** The work that a table starts with. */
export function newWork(source: Source): Work {
  const sample = sampleOf(source);
  return parse(WorkSchema, {
    source,
    reading: { countColumn: sample?.countColumn },
    roles: { target: sample?.target },
    settings: { recipe: sample?.recipe, options: { ...sample?.options } },
  });
}

/** A sample whose values the work names by their text must stay in the language that it is in now. */
export function holdLanguage({ source, reading: { edits, columns } }: Work): void {
  const namesValues = edits?.cells.length || edits?.columns.length || columns?.some(({ order }) => order);
  if (source.kind === "sample" && namesValues) source.language ??= language.peek();
}

/** The table's name, after its author's if the work was saved under one. */
export const titleOf = ({ author, source }: Work) =>
  author ? t("work-by-author", { author, table: nameOf(source) }) : nameOf(source);

export const firstWork = () => newWork({ kind: "sample", id: "penguins" });

/** Which of a work's trees is meant. To the engine, the pinned one is the main tree of other settings. */
export type TreeOfWork = WhichTree | { kind: "pinned" };

/** The tree on all training rows. */
export const MAIN = { kind: "main" } as const;
export const PINNED = { kind: "pinned" } as const;

/** The options that make many trees of one. They are no part of a recipe. */
export const ENSEMBLE_OPTIONS = ["ensemble", "trees", "columns-per-split", "learning-rate"];

/** How a work's trees predict together. Nothing for one tree. */
export function methodOf({ settings }: Pick<Spec, "settings">): Method | undefined {
  const { ensemble = "none" } = settings?.options ?? {};
  return ensemble === "none" ? undefined : (ensemble as Method);
}

/** Whether each member learns from rows drawn at random. */
export const drawsRows = (method: Method | undefined) => method === "bagging" || method === "forest";

/** What is left of the options when a recipe is chosen. */
export const ensembleOptionsOf = ({ settings }: Work) =>
  Object.fromEntries(Object.entries(settings.options).filter(([name]) => ENSEMBLE_OPTIONS.includes(name)));

function treeOnPage(work: Work): WhichTree {
  const { fold, member } = work;
  if (member && methodOf(work)) return { kind: "member", member, fold };
  return fold === undefined ? MAIN : { kind: "fold", fold };
}

/** Names no member, so it is of the whole ensemble on the page. */
export const wholeSpecOf = (work: Work) => specOf({ ...work, member: undefined });

/** What people do by hand touches neither a fold's own tree nor the members of an ensemble. */
export const takesChoices = (work: Work) => work.fold === undefined && !methodOf(work);

/** C4.5's rules also read the rows that have no target. */
export const readsAllRows = ({ settings: { recipe, options } }: Work) =>
  recipe === "j48" || options.criterion === "c4.5" || options.thresholds === "observed";

export const INNER_FOLDS = { kind: "folds", count: 5, shuffle: true } as const;

export function specOf(work: Work, tree: TreeOfWork = treeOnPage(work)): Spec {
  if (tree.kind === "pinned") return specOf(pinnedWork(work), MAIN);
  const { source, reading, roles, settings, testing, seed, hand, wording } = work;
  return {
    file: numberOf(source, reading),
    roles,
    settings,
    testing: testing.kind === "file" ? { kind: "file", file: numberOf(testing.file) } : testing,
    seed,
    shuffleAs: work.shuffleAs,
    tune: settings.tune,
    validation: work.validation ?? INNER_FOLDS,
    hand,
    tree,
    wording,
  };
}

export const hasValidationRows = ({ validation }: Work) => validation !== undefined && validation.kind !== "folds";

/** Whether two works differ in their view at most. */
export const sameSpec = (a: Work, b: Work) => JSON.stringify(specOf(a)) === JSON.stringify(specOf(b));

/** The options that only say where growth stops or is cut back. The questions above that point stay the same. */
export const SIZE_LIMITS = ["max-depth", "min-split", "min-gain", "max-leaves", "ccp-alpha", "cp"];

/** The work of the tree that is pinned for comparing. Without one, that of the present tree on all rows. */
export const pinnedWork = (work: Work): Work => ({
  ...work,
  ...structuredClone(work.view.pinned),
  fold: undefined,
  member: undefined,
});

/** Compares plain data, whatever the order of its fields. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}
