import { open, setView, shown, work } from "../../../state/store.ts";
import { pinnedWork } from "../../../state/work.ts";

/** The way of testing and the seed are not pinned, so both trees always meet the same folds. */
export function pin(): void {
  const current = shown.peek();
  if (!current) return;
  const { reading, roles, settings, hand } = current.work;
  // Were they shared with the work, an edit to its settings would reach the pinned ones too.
  setView({ pinned: structuredClone({ reading, roles, settings, hand }) });
}

/** Makes the pinned tree the present one again. */
export function restorePinned(): Promise<boolean> {
  const restored = pinnedWork(work.peek());
  return open({
    ...restored,
    view: { ...restored.view, step: undefined, rounds: undefined, selected: undefined, folded: [] },
  });
}
