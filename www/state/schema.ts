// What the work consists of. Its type, its defaults and the check on work from elsewhere all come from here.
// A new field is optional or has a default, so that the links that lack it still open.
import * as v from "valibot";
import { t } from "../../locales/say.ts";
import type { Choice, Tunable } from "../engine/types.ts";
import { migrateView } from "./oldView.ts";

export const WORK_VERSION = 2;
/** Format 1 differs only in its view, which is known by its fields. So all are read alike. */
export const READABLE_VERSIONS = [1, WORK_VERSION];
export const LONGEST_AUTHOR = 60;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
/** One of Espalier's own names, never the user's. */
const name = v.pipe(v.string(), v.regex(/^[\w:-]{1,40}$/));
/** Typed text that the engine refuses unless it is numbers, or one of its own names. */
const setting = v.string();
const flag = (usual: boolean) => v.optional(v.boolean(), usual);
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), () => []);
const kind = <K extends string, E extends v.ObjectEntries>(kind: K, entries: E) =>
  v.object({ kind: v.literal(kind), ...entries });

/** The children taken from the root to a node. Unlike an index, it still means something in a regrown tree. */
const path = v.array(whole);

const choice = v.variant("kind", [
  kind("leaf", { class: v.optional(whole) }),
  kind("best", { column: whole }),
  kind("cut", { column: whole, row: whole, blanks: whole }),
  kind("is-blank", { column: whole }),
  kind("subset", { column: whole, categories: v.array(whole) }),
  kind("is", { column: whole, category: whole }),
  kind("branches", { column: whole }),
]) satisfies v.GenericSchema<Choice>;

export const columnKind = v.picklist(["number", "category", "date", "time", "duration", "answers"]);
export const separator = v.picklist(["comma", "semicolon", "tab", "pipe", "whitespace"]);

/** A row or a column of the file or, below zero, one that was added. */
const origin = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));

const columnEdits = v.object({
  column: origin,
  name: v.optional(v.string()),
  replacements: list(v.object({ from: v.string(), to: v.string() })),
  keepsCase: flag(false),
  filter: v.optional(
    v.variant("kind", [
      kind("values", { values: v.array(v.string()) }),
      kind("range", { least: v.string(), most: v.string() }),
    ]),
  ),
});

const roles = v.object({
  target: v.optional(whole),
  task: v.optional(v.picklist(["classify", "regress"])),
  ignore: v.optional(v.array(whole)),
  keep: v.optional(v.array(whole)),
});

const settings = v.object({
  recipe: v.optional(name),
  options: v.optional(v.record(name, setting), {}),
  /** The option that is chosen without the test rows. The engine refuses any that cannot be. */
  tune: v.optional(name as v.GenericSchema<string> as v.GenericSchema<Tunable>),
});

const rowsOfTable = [
  kind("folds", { count: whole, shuffle: v.boolean() }),
  kind("share", { share: v.number(), shuffle: v.boolean() }),
  kind("rows", { rows: setting }),
] as const;

const hand = v.object({
  decisions: list(v.object({ path, choice })),
  building: flag(false),
  cuts: list(path),
  verdicts: v.optional(whole, 0),
  judged: v.optional(whole),
  stopsEarly: v.optional(v.boolean()),
  keepsTies: v.optional(v.boolean()),
});

const wording = v.object({
  decimals: v.optional(v.pipe(whole, v.maxValue(255)), 3),
  countsOnly: flag(false),
  errors: flag(false),
});

/** What the projector shows beside the tree and the step's sentence. */
const present = v.object({
  beats: flag(false),
  panel: flag(false),
  charts: flag(false),
  running: flag(true),
  controls: flag(false),
});

const view = {
  /** How many splits show. Without it, the finished tree. */
  step: v.optional(whole),
  /** How many rounds of an ensemble have been added. Without it, all. */
  rounds: v.optional(whole),
  /** The part of the next step that is playing, in Present. */
  beat: v.optional(v.picklist(["rivals", "winner"])),
  selected: v.optional(path),
  folded: list(path),
  place: v.optional(v.picklist(["data", "grow", "test", "predict"]), "grow"),
  /** The view that is open in Grow, and the one in Test. Without them, the first of each. */
  tab: v.optional(name),
  test: v.optional(name),
  /** The lesson that is open keeps the fold chart back. */
  chartHidden: v.optional(v.boolean()),
  /** A split's scores stay hidden until it is made. */
  guessing: v.optional(v.boolean()),
  /** Whoever builds the tree has asked to see the questions' scores. */
  hinted: v.optional(v.boolean()),
  /** How trees are drawn. Without it, as this browser last chose. */
  look: v.optional(v.picklist(["dots", "numbers"])),
  /** The rows set aside stay unscored until someone asks. */
  sealed: v.optional(v.boolean()),
  /** The table was painted on the map, which offers its brushes. */
  drawing: v.optional(v.boolean()),
  /** The columns of the map. Without them, those of the tree's first questions. */
  axes: v.optional(v.object({ x: whole, y: whole })),
  /** Of two classes, the one that the ROC view looks for, and the probability from which it predicts that one. */
  positive: v.optional(v.picklist([0, 1])),
  cutOff: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  /** Mistakes is about the training rows. */
  training: v.optional(v.boolean()),
  /** Importance also comes by shuffling. */
  shuffled: v.optional(v.boolean()),
  /** The page of a lesson that is open, and the answer that was picked on it. */
  lesson: v.optional(v.object({ id: name, page: whole, answer: v.optional(whole) })),
  /** Rows are being typed in. */
  typing: v.optional(v.boolean()),
  /** Only on kept work: a lesson took its place. */
  leftForLesson: v.optional(v.boolean()),
  presenting: flag(false),
  present: v.optional(present, {}),
};

/**
 * The fields above name the user's table by position only. Any that could hold its text or values goes in `own`,
 * whose fields the address leaves out.
 */
function workSchema(own: <E extends v.ObjectEntries>(entries: E) => E) {
  const id = v.pipe(v.string(), v.regex(/^\d{1,10}-\d{1,10}$/));
  const file = kind("file", { id, ...own({ name: v.optional(v.string(), () => t("unnamed-table")) }) });
  const groups = v.object({ cuts: v.optional(v.array(v.number())), names: v.optional(v.array(v.string())) });
  const column = v.object({
    column: v.optional(whole),
    kind: v.optional(columnKind),
    dateOrder: v.optional(v.picklist(["day-first", "month-first"])),
    datePart: v.optional(v.picklist(["weekday", "month", "year"])),
    keepNa: v.optional(v.boolean()),
    ...own({ groups: v.optional(groups), order: v.optional(v.array(v.string())) }),
  });
  const edits = v.object({
    // These two decide the places that all else names columns by.
    addedColumns: list(origin),
    deletedColumns: list(origin),
    ...own({
      addedRows: list(origin),
      deletedRows: list(origin),
      cells: list(v.object({ row: origin, column: origin, text: v.string() })),
      columns: list(columnEdits),
    }),
  });
  const reading = v.object({
    sheet: v.optional(whole),
    encoding: v.optional(name),
    separator: v.optional(separator),
    header: v.optional(v.boolean()),
    headerLines: v.optional(v.tuple([whole, whole])),
    keepLines: v.optional(v.array(whole)),
    decimal: v.optional(v.picklist(["point", "comma"])),
    locale: v.optional(name),
    datesAsCategories: v.optional(v.boolean()),
    columns: v.optional(v.array(column)),
    countColumn: v.optional(whole),
    dropRepeats: v.optional(v.boolean()),
    percentAsFraction: v.optional(v.boolean()),
    edits: v.optional(edits),
  });
  const testing = v.variant("kind", [kind("none", {}), ...rowsOfTable, kind("file", { file })]);
  /** The tree that the present one is compared with. */
  const pinned = v.object({ reading, roles, settings, hand });
  const ofFormat1 = { charts: v.optional(v.array(name)), screen: v.optional(name) };
  const storedView = v.object({ ...view, ...ofFormat1, pinned: v.optional(pinned) });
  return v.object({
    version: v.pipe(
      v.optional(v.picklist(READABLE_VERSIONS), WORK_VERSION),
      v.transform(() => WORK_VERSION),
    ),
    /** The name that a page was saved under. */
    ...own({ author: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_AUTHOR))) }),
    source: v.variant("kind", [file, kind("sample", { id: name, ...own({ language: v.optional(name) }) })]),
    reading: v.optional(reading, {}),
    roles: v.optional(roles, {}),
    settings: v.optional(settings, {}),
    testing: v.optional(testing, { kind: "folds", count: 5, shuffle: true }),
    seed: v.optional(whole, 0),
    shuffleAs: v.optional(v.picklist(["scikit-learn", "weka", "r"])),
    /** How the rows outside the test are divided again. Without it, into the usual inner folds. */
    validation: v.optional(v.variant("kind", rowsOfTable)),
    hand: v.optional(hand, {}),
    /** The fold whose own tree shows. */
    fold: v.optional(whole),
    /** The member of an ensemble whose tree shows. Without it, the first. */
    member: v.optional(whole),
    wording: v.optional(wording, {}),
    view: v.optional(v.pipe(storedView, v.transform(migrateView)), {}),
  });
}

export const WorkSchema = workSchema((entries) => entries);

/** Parsing keeps only the fields that a schema lists, so this one strips all that is the user's own. */
export const AnonymousSchema: v.GenericSchema<unknown, object> = workSchema(<E>() => ({}) as E);
