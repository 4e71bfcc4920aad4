import { setView, shown, update } from "../../../state/store.ts";
import type { Work } from "../../../state/work.ts";

/** The way of testing and the seed are not pinned, so both trees always meet the same folds. */
export function pin(): void {
  const current = shown.peek();
  if (!current) return;
  const { reading, roles, settings, hand } = current.work;
  // Were they shared with the work, an edit to its settings would reach the pinned ones too.
  setView({ pinned: structuredClone({ reading, roles, settings, hand }) });
}

export const pinnedWork = (work: Work, pinned: Work["view"]["pinned"]): Work => ({
  ...work,
  ...pinned,
  fold: undefined,
});

/** Makes the pinned tree the present one again. */
export function restorePinned(): Promise<boolean> {
  return update((draft) => {
    Object.assign(draft, structuredClone(draft.view.pinned), { fold: undefined });
    Object.assign(draft.view, { step: undefined, selected: undefined, folded: [] });
  });
}
