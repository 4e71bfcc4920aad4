// Trees built by hand that other work has replaced. Unlike steps to undo, they stay in view and last over a reload.
import { signal } from "@preact/signals";
import type { Work } from "./work.ts";

/** The latest comes first. */
export const aside = signal<Work[]>([]);

export const isHandMade = ({ hand }: Work) => hand.decisions.length + hand.cuts.length > 0;

const treeOf = ({ source, roles, hand }: Work) => JSON.stringify([source.id, roles.target, hand]);

export const isSameTree = (a: Work, b: Work) => treeOf(a) === treeOf(b);

export function takeBack(work: Work): void {
  aside.value = aside.peek().filter((other) => !isSameTree(work, other));
}

export function putAside(work: Work): void {
  if (isHandMade(work)) aside.value = [work, ...aside.peek().filter((other) => !isSameTree(work, other))];
}
