// Guess mode: the class picks the next split before it sees any score.
import { computed, signal } from "@preact/signals";
import type { TrialView } from "../engine/types.ts";
import type { Shown } from "./grow.ts";
import { focusNode, goToStep, selectNode, step } from "./position.ts";
import { at, pathOf, shapeOf } from "./shape.ts";
import { shown, view } from "./store.ts";
import { isSame, type View } from "./work.ts";

export interface ClassGuess {
  shown: Shown;
  node: number;
  column: number;
  /** A whole question, where more than a column was picked. */
  tried?: Pick<TrialView, "question" | "scoreText">;
}

export const lastGuess = signal<ClassGuess>();

/** Whether the scores of the node in focus are kept from the class. */
export const hideScores = computed(() => {
  const current = shown.value;
  if (!current) return false;
  const own = current.tree.outline.step[focusNode.value] ?? 0;
  if (current.work.hand.building) return !view.value.hinted && (own === 0 || own > step.value);
  return view.value.guessing === true && own > step.value;
});

/** No view or export may tell of a split that is still to come while this holds. */
export const splitsHidden = computed(() => {
  const current = shown.value;
  if (!current || !view.value.guessing) return false;
  return step.value < current.tree.steps && !current.work.hand.building;
});

/** The class is asked for each split before it is made, in a game or by the projector's beats. */
export const keepsSplitsSecret = ({ guessing, presenting, present }: View) =>
  guessing === true || (presenting && present.beats);

/** A lesson asks its own questions, and whoever builds the tree has no split to guess at. */
export const gameIsOn = computed(
  () => view.value.guessing === true && !view.value.lesson && !shown.value?.work.hand.building,
);

/** A lesson's question is open, and a step could answer it. */
export const lessonAsks = computed(() => {
  const { guessing, lesson } = view.value;
  return guessing === true && lesson !== undefined && lesson.answer === undefined;
});

/** Cards know it best, since a choice that no longer fits is passed over, but only the first come with the tree. */
export function isChosenByHand({ tree, work }: Shown, node: number): boolean {
  const isDecided = () => work.hand.decisions.some(({ path }) => isSame(path, pathOf(tree, node)));
  return tree.cards[node]?.byHand ?? (work.fold === undefined && isDecided());
}

/** The node whose split comes next, and waits for the class's pick. A split chosen by hand waits for none. */
export const nodeToGuess = computed(() => {
  const current = shown.value;
  const next = current && gameIsOn.value ? shapeOf(current.tree).nodeOfStep[step.value + 1] : undefined;
  return current && next !== undefined && !isChosenByHand(current, next) ? next : undefined;
});

/** The node at which someone tried to step on without a pick. */
export const pickOverdueAt = signal<number>();

/** Turns to the node that is to be guessed at or, if that is in focus already, asks for the pick again. */
export function askForGuess(): void {
  const node = nodeToGuess.peek();
  pickOverdueAt.value = focusNode.peek() === node ? node : undefined;
  selectNode(node);
}

/** Makes the split that was guessed at. */
export function makeGuess(guess: ClassGuess): void {
  if (guess.shown !== shown.peek()) return;
  lastGuess.value = guess;
  pickOverdueAt.value = undefined;
  goToStep(at(guess.shown.tree.outline.step, guess.node));
}
