// Work that people made, and that a change would otherwise have lost. Unlike steps to undo, it lasts over a reload.
import { computed, signal } from "@preact/signals";
import { ABOUT_THE_TARGET } from "./outdate.ts";
import { isSame, pinnedWork, type Work } from "./work.ts";

/** The latest comes first. */
export const keptWorks = signal<Work[]>([]);

export const choicesByHand = ({ hand }: Work) => hand.decisions.length + hand.cuts.length + hand.verdicts;

export const isHandMade = (work: Work) => choicesByHand(work) > 0;

export const isWorthKeeping = (work: Work) => isHandMade(work) || work.reading.edits !== undefined;

const isOnOwnTable = ({ source }: Work) => source.kind === "file";

const treeOf = ({ author, source, reading, roles, settings, testing, seed, hand, ...rows }: Work) => [
  [author, source.id, reading, roles, settings, testing, seed, rows.shuffleAs, rows.validation],
  [hand.decisions, hand.cuts, hand.verdicts],
];

export const isSameTree = (a: Work, b: Work) => isSame(treeOf(a), treeOf(b));

/** A sample that was merely open when a lesson began is worth a way back, but no place in the menu. */
const isListed = (work: Work) => !work.view.leftForLesson || isWorthKeeping(work) || isOnOwnTable(work);

export const myTrees = computed(() => keptWorks.value.filter(isListed));

/** What "Return to my work" opens. Playing on with a lesson's sample does not displace someone's own table. */
export const workBeforeLessons = computed(() => {
  const left = keptWorks.value.filter(({ view }) => view.leftForLesson);
  return left.find(isOnOwnTable) ?? left[0];
});

export function forget(work: Work): void {
  keptWorks.value = keptWorks.peek().filter((other) => !isSameTree(work, other));
}

export function keep(work: Work): void {
  const stays = (other: Work) => !isSameTree(work, other) && (isListed(other) || !work.view.leftForLesson);
  keptWorks.value = [work, ...keptWorks.peek().filter(stays)];
}

export const keepOverLesson = (work: Work) => keep({ ...work, view: { ...work.view, leftForLesson: true } });

/** A tree that a change takes away, and what a person had put into it. */
export interface LostTree {
  work: Work;
  of: "choices" | "cuts" | "verdicts" | "pruning" | "weights" | "edits" | "tree";
}

/** What an edit of the work loses. `wanted` is the edit as it was made, and `after` what stands once it has outdated. */
export function lostByEdit(before: Work, wanted: Work, after: Work): LostTree[] {
  const own = lostIn(before, wanted, after);
  const pinned = before.view.pinned && lostIn(pinnedWork(before), pinnedWork(wanted), pinnedWork(after));
  return [...(own ? [own] : []), ...(pinned ? [pinned] : [])];
}

/** What an edit of the table loses. Paths may have changed, so the choices are only counted. */
export function lostByMending(before: Work, after: Work): LostTree[] {
  const lost = (work: Work, { hand }: Work): LostTree[] => {
    if (hand.decisions.length < work.hand.decisions.length) return [{ work, of: "choices" }];
    if (hand.cuts.length < work.hand.cuts.length) return [{ work, of: "cuts" }];
    return hand.verdicts < work.hand.verdicts ? [{ work, of: "verdicts" }] : [];
  };
  return [...lost(before, after), ...(before.view.pinned ? lost(pinnedWork(before), pinnedWork(after)) : [])];
}

function lostIn(work: Work, wanted: Work, after: Work): LostTree | undefined {
  if (wanted.reading.edits && !after.reading.edits) return { work, of: "edits" };
  const gone = <T>(pick: (one: Work) => T[]) => pick(work).filter((one) => !pick(after).some((it) => isSame(it, one)));
  const [choices, cuts] = [gone(({ hand }) => hand.decisions.map(({ path }) => path)), gone(({ hand }) => hand.cuts)];
  const onlyHandChanged = isSame(treeOf(work)[0], treeOf(wanted)[0]);
  const oneTakenBack = onlyHandChanged && isSame(wanted.hand, after.hand) && choices.length + cuts.length === 1;
  if (choices.length > 0 && !oneTakenBack) return { work, of: "choices" };
  if (cuts.length > 0 && !oneTakenBack) return { work, of: "cuts" };
  if (after.hand.verdicts < wanted.hand.verdicts) return { work, of: "verdicts" };
  const isDropped = (name: string) =>
    !["0", "none", after.settings.options[name]].includes(wanted.settings.options[name]);
  const option = ABOUT_THE_TARGET.find(isDropped);
  return option === undefined ? undefined : { work, of: option === "class-weights" ? "weights" : "pruning" };
}

const treesIn = (work: Work) => (work.view.pinned ? [work, pinnedWork(work)] : [work]);

/** What is lost when other work takes the place of this. */
export function lostByReplacing(before: Work, after: Work): LostTree[] {
  const isLost = (work: Work) => isWorthKeeping(work) && !treesIn(after).some((other) => isSameTree(work, other));
  return treesIn(before)
    .filter(isLost)
    .map((work) => ({ work, of: "tree" }));
}
