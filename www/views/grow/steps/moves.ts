// The ways through a tree's growth.

import { computed, effect, signal } from "@preact/signals";
import { goToRound, roundCount, rounds, stepsAddMembers } from "../../../state/ensemble.ts";
import { askForGuess, gameIsOn, nodeToGuess } from "../../../state/guess.ts";
import { goToStep, step, stepCount } from "../../../state/position.ts";
import { at, shapeOf } from "../../../state/shape.ts";
import { setView, shown, shownModel, view } from "../../../state/store.ts";

export const playing = signal(false);

/** What the steps go through: a tree's splits, or an ensemble's rounds. */
export const course = computed(() =>
  stepsAddMembers.value
    ? {
        first: 1,
        reached: rounds.value,
        last: roundCount.value,
        isUntouched: view.value.rounds === undefined,
        goTo: goToRound,
      }
    : {
        first: 0,
        reached: step.value,
        last: stepCount.value,
        isUntouched: view.value.step === undefined,
        goTo: goToStep,
      },
);

export const toFirst = () => course.peek().goTo(0);
export const toLast = () => course.peek().goTo(course.peek().last);
const isAtEnd = () => course.peek().reached >= course.peek().last;

/** Long enough to read the sentence, but a large tree still ends within a minute or so. */
const pauseMs = () => Math.max(150, Math.min(view.peek().presenting ? 2600 : 1500, 40_000 / course.peek().last));

const inBeats = () =>
  !stepsAddMembers.peek() && view.peek().presenting && view.peek().present.beats && view.peek().place === "grow";

/** In a game of Guess, a step forward only asks for the class's pick. Whether it did. */
function asksFirst(): boolean {
  if (nodeToGuess.peek() === undefined) return false;
  askForGuess();
  return true;
}

/** Whether it moved. */
export function next(): boolean {
  const { beat } = view.peek();
  if (isAtEnd() || (!beat && asksFirst())) return false;
  if (inBeats() && beat !== "winner")
    setView({ step: step.peek(), beat: beat ? "winner" : "rivals", selected: undefined });
  else course.peek().goTo(course.peek().reached + 1);
  return true;
}

/** A clicker has no Start button, so its first click on the projector's finished tree goes to the root. */
export function forward(): void {
  if (view.peek().presenting && course.peek().isUntouched) toFirst();
  else next();
}

export function back(): void {
  const { beat } = view.peek();
  if (beat) setView({ beat: beat === "winner" ? "rivals" : undefined });
  else course.peek().goTo(course.peek().reached - 1);
}

/** Makes the next split, and those after it until one lies deeper. */
export function nextLevel(): void {
  const tree = shown.peek()?.tree;
  let to = step.peek() + 1;
  if (stepsAddMembers.peek()) return void next();
  if (!tree || asksFirst()) return;
  const { depth, nodeOfStep } = shapeOf(tree);
  const level = at(depth, at(nodeOfStep, to));
  while (!gameIsOn.peek() && to < tree.steps && at(depth, at(nodeOfStep, to + 1)) <= level) to++;
  goToStep(to);
}

export function togglePlay(): void {
  if (playing.peek()) playing.value = false;
  else if (isAtEnd()) {
    toFirst();
    playing.value = !isAtEnd();
  } else playing.value = next();
}

effect(() => {
  if (!playing.value) return;
  const timer = setInterval(() => (playing.value = next() && !isAtEnd()), pauseMs());
  return () => clearInterval(timer);
});

effect(() => {
  if (shownModel.value) playing.value = false;
});

/** A move that someone makes stops the playing. */
export const pausing = (move: () => unknown) => () => {
  playing.value = false;
  move();
};
