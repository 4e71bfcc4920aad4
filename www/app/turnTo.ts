import { setView, update, work } from "../state/store.ts";
import type { View } from "../state/work.ts";
import { openEntry } from "./registry.ts";

/** Opens a place or one of its views, beside the tree that it is about. */
export function turnTo(change: Partial<View>): void {
  const { view, fold } = work.peek();
  if (fold === undefined || !openEntry({ ...view, ...change }).closesFold) setView(change);
  else void update((draft) => Object.assign(draft, { fold: undefined, view: { ...draft.view, ...change } }));
}
