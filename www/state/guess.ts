// Guess mode: the class picks the next split before it sees any score.
import { computed, signal } from "@preact/signals";
import type { Shown } from "./grow.ts";
import { focusNode, goToStep, step } from "./position.ts";
import { at } from "./shape.ts";
import { shown, view } from "./store.ts";

export interface Guess {
  shown: Shown;
  node: number;
  column: number;
  /** A whole question, where more than a column was picked. */
  tried?: { question: string; scoreText: string };
}

export const lastGuess = signal<Guess>();

/** Whether the scores of the node in focus are kept from the class. */
export const hideScores = computed(() => {
  const current = shown.value;
  if (!current || !view.value.guessing) return false;
  const own = current.tree.outline.step[focusNode.value] ?? 0;
  return own > step.value || (own === 0 && current.work.hand.building);
});

/** Makes the split that was guessed at. */
export function makeGuess(guess: Guess): void {
  if (guess.shown !== shown.peek()) return;
  lastGuess.value = guess;
  goToStep(at(guess.shown.tree.outline.step, guess.node));
}
