// How other views point at the tree without calling it. Nodes are indices into the tree that is shown, so all of
// these are cleared when it changes. They are passing things, and no part of the work.
import { batch, effect, signal } from "@preact/signals";
import { say } from "../../locales/say.ts";
import type { Card, Choice, TrialView } from "../engine/types.ts";
import { shown } from "./store.ts";

/** Set by the tree, too. */
export const hoveredNode = signal<number>();

/** The row under the pointer, in the tree or on the map, by its index in the table. */
export const pointedRow = signal<number>();

/** The way from the root to this node lights up. */
export const litNode = signal<number>();

/** So do the ways to these, where a row is shared out from there. */
export const litParts = signal<number[]>();

/** Ringed, with a few words such as "goes next". */
export const markedNode = signal<NodeMark>();

/** Drawn in place of a node's own question and children. */
export const preview = signal<Preview>();

export interface NodeMark {
  node: number;
  label: string;
}

export interface Preview {
  node: number;
  choice: Choice;
  question: string;
  wholeQuestion: string;
  children: Card[];
}

export function previewOf(node: number, { choice, question, wholeQuestion, children }: TrialView): Preview {
  return { node, choice, question: say(question), wholeQuestion: say(wholeQuestion), children };
}

effect(() => {
  if (!shown.value) return;
  batch(() => {
    for (const pointer of [hoveredNode, pointedRow, litNode, litParts, markedNode, preview]) pointer.value = undefined;
  });
});
