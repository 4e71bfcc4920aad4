// What a change to the work outdates. Every change passes through `outdate`, so no view resets anything itself.
import type { Shown } from "./grow.ts";
import { isWithin, nodeAt, splitsAtOrBelow } from "./shape.ts";
import { canFollow } from "./shuffleAs.ts";
import {
  drawsRows,
  emptyHand,
  hasValidationRows,
  isSame,
  methodOf,
  type Path,
  pinnedWork,
  SIZE_LIMITS,
  type Work,
} from "./work.ts";

/** The tree on the page, which knows what the work leaves to a guess. */
type OnPage = Pick<Shown, "table" | "tree">;

/** Options whose values are in the target's own units, or name its classes. */
export const ABOUT_THE_TARGET = ["ccp-alpha", "min-gain", "class-weights"];

/** What a tree rests on. A change to one of these counts as a change to all that follow it. */
const FOUNDATIONS = {
  columns: ({ reading }: Work) => [reading.sheet, reading.separator],
  target: ({ roles, reading }: Work, { table }: OnPage) => {
    const target = roles.target ?? table.target;
    return [target, roles.task ?? table.task, reading.columns?.find(({ column }) => column === target)];
  },
  /** Choices by hand name rows and categories by number, and another reading numbers them anew. */
  cells: ({ reading }: Work) => reading,
  /** All that the algorithm's choice of a question depends on. */
  questions: (work: Work) => {
    const { roles, settings } = work;
    const options = Object.entries(settings.options).filter(([name]) => !SIZE_LIMITS.includes(name));
    const draws = drawsRows(methodOf(work)) && work.seed;
    return [
      roles.ignore ?? [],
      roles.keep ?? [],
      settings.recipe,
      Object.fromEntries(options),
      trainingRows(work),
      draws,
    ];
  },
  size: ({ settings, hand, validation, seed }: Work) => [
    [settings.options, hand.building, hand.cuts],
    settings.tune && [settings.tune, validation, seed],
  ],
};

type Foundation = keyof typeof FOUNDATIONS;

function trainingRows({ testing, validation, seed, shuffleAs }: Work): unknown {
  const setAside = (way: Work["testing"] | undefined) =>
    way?.kind === "share" ? [way, way.shuffle && seed, shuffleAs] : way?.kind === "rows" && way;
  return [setAside(testing), setAside(validation)];
}

function changedFoundations(before: Work, after: Work, onPage: OnPage): Set<Foundation> {
  const names = Object.keys(FOUNDATIONS) as Foundation[];
  const first = names.findIndex((name) => !isSame(FOUNDATIONS[name](before, onPage), FOUNDATIONS[name](after, onPage)));
  return new Set(first < 0 ? [] : names.slice(first));
}

/** Takes out of `after` whatever the change from `before` has outdated. */
export function outdate(before: Work, after: Work, onPage: OnPage): void {
  // A step or a click leaves the rest of the work the same objects, and must stay quick.
  if (after.hand !== before.hand) {
    outdateHoldingOut(before, after);
    const changed = changedFoundations(before, after, onPage);
    outdateSettings(before, after, changed, onPage);
    outdateHand(before, after, changed);
    outdatePinned(before, after, onPage);
    outdateView(before, after, changed, onPage);
  }
  if (after.view.folded.length > 0) uncoverSteps(before, after, onPage);
}

/** The same for a change of cells that has taken the choices by hand along, so that they keep their meaning. */
export function outdateCarried(after: Work): void {
  const { hand, view } = after;
  hand.verdicts = 0;
  hand.judged = undefined;
  if (view.pinned) view.pinned.hand.verdicts = 0;
  after.fold = undefined;
  after.member = undefined;
  const step = hand.building ? hand.decisions.length : view.guessing ? 0 : undefined;
  Object.assign(view, { step, rounds: undefined, beat: undefined, folded: [], selected: undefined });
}

function outdateHoldingOut({ settings: was }: Work, after: Work): void {
  const { settings, testing, shuffleAs } = after;
  const { tune, options } = settings;
  const isSetByHand = tune && tune === was.tune && options[tune] !== was.options[tune];
  if (isSetByHand || (tune === "trees" && !methodOf({ settings }))) settings.tune = undefined;
  if (hasValidationRows(after) && ["folds", "none"].includes(testing.kind)) after.validation = undefined;
  if (shuffleAs && !canFollow(shuffleAs, testing)) after.shuffleAs = undefined;
}

function outdateSettings(before: Work, after: Work, changed: Set<Foundation>, { table }: OnPage): void {
  if (changed.has("columns")) {
    Object.assign(after.reading, { columns: [], countColumn: undefined, edits: undefined });
    after.roles = {};
  }
  if (changed.has("target")) {
    const taskWasChosen = after.roles.task !== before.roles.task && after.roles.task !== table.task;
    if (!taskWasChosen) after.roles.task = undefined;
    for (const name of ABOUT_THE_TARGET) delete after.settings.options[name];
  }
  if (!isSame([before.reading, before.testing], [after.reading, after.testing])) after.fold = undefined;
  if (changed.size > 0) [after.member, after.view.rounds] = [undefined, undefined];
}

/** The nodes at which a choice was made, changed or taken back. */
function decidedAnew({ hand: before }: Work, { hand: after }: Work): Path[] {
  const onlyIn = (one: Work["hand"], other: Work["hand"]) =>
    one.decisions.filter((decision) => !other.decisions.some((same) => isSame(same, decision)));
  return [...onlyIn(before, after), ...onlyIn(after, before)].map(({ path }) => path);
}

/** A path leads to the same branch only as long as every question on the way stays what it was. */
function outdateHand(before: Work, after: Work, changed: Set<Foundation>): void {
  if (changed.has("cells") || methodOf(after)) {
    after.hand = emptyHand();
    return;
  }
  const { hand, roles } = after;
  const edited = decidedAnew(before, after);
  hand.decisions = hand.decisions.filter(({ path }) =>
    edited.every((above) => above.length === path.length || !isWithin(path, above)),
  );
  hand.cuts = hand.cuts.filter((path) => edited.every((above) => !isWithin(path, above)));

  if (changed.has("questions")) {
    const usable = hand.decisions.filter(
      ({ choice }) => !("column" in choice && roles.ignore?.includes(choice.column)),
    );
    const decided = new Set(usable.map(({ path }) => path.join()));
    const isReachedByHand = (path: Path) => path.every((_, depth) => decided.has(path.slice(0, depth).join()));
    hand.decisions = usable.filter(({ path }) => isReachedByHand(path));
    hand.cuts = hand.cuts.filter(isReachedByHand);
  }
  if (changed.size > 0 || edited.length > 0 || !isSame(before.testing, after.testing)) hand.verdicts = 0;
  if (changed.size > 0 || edited.length > 0 || after.fold !== undefined) hand.judged = undefined;
}

/** The pinned tree has settings of its own, but is grown and tested on the same rows as the present one. */
function outdatePinned(before: Work, after: Work, onPage: OnPage): void {
  if (!after.view.pinned || !isSame(before.view.pinned, after.view.pinned)) return;
  const [was, now] = [pinnedWork(before), structuredClone(pinnedWork(after))];
  outdateHand(was, now, changedFoundations(was, now, onPage));
  after.view.pinned.hand = now.hand;
}

function outdateView(before: Work, after: Work, changed: Set<Foundation>, { tree }: OnPage): void {
  const { view, hand, fold } = after;
  const otherFold =
    fold !== before.fold ||
    (fold !== undefined && !isSame([before.seed, before.shuffleAs], [after.seed, after.shuffleAs]));
  const regrown =
    changed.size > 0 || otherFold || hand.verdicts !== before.hand.verdicts || hand.judged !== before.hand.judged;
  const edited = decidedAnew(before, after);
  if (!regrown && edited.length === 0) return;

  if (hand.building && fold === undefined) view.step = hand.decisions.length;
  else if (view.guessing) view.step = 0;
  else if (regrown || view.step === tree.steps) view.step = undefined;
  view.beat = undefined;
  view.folded = regrown ? [] : view.folded.filter((path) => edited.every((above) => !isWithin(path, above)));
  if (changed.has("cells") || otherFold || after.member !== before.member) view.selected = undefined;
  if (changed.has("target")) Object.assign(view, { axes: undefined, positive: undefined, cutOff: undefined });
}

/** Opens each hidden branch in which the steps go on. */
function uncoverSteps(before: Work, { view }: Work, { tree }: OnPage): void {
  const reached = ({ step, beat }: Work["view"]) => (step ?? tree.steps) + (beat ? 1 : 0);
  const [from, to] = [reached(before.view), reached(view)];
  if (from === to) return;
  const isStepped = splitsAtOrBelow(tree, Math.min(from + 1, to), to);
  view.folded = view.folded.filter((path) => !isStepped(nodeAt(tree, path) ?? 0));
}
