import { computed } from "@preact/signals";
import { useAnswer } from "../engine/useAnswer.ts";
import { useKept } from "../engine/useKept.ts";
import type { Grown } from "./grow.ts";
import { view } from "./store.ts";

/** The ids of the charts and tabs that ask for `curves`. */
const CURVE_VIEWS = ["depth", "prune"];

/** While a curve shows, the folds are grown deep enough for it at once. Every `scores` request passes this. */
export const curveShowing = computed(() =>
  CURVE_VIEWS.some((id) => view.value.tab === id || view.value.charts.includes(id)),
);

/** The curves of the tree on all rows. Until newer ones come, the last stay, with the task that they are of. */
export function useCurves({ spec, tree }: Grown) {
  const asked = useAnswer(() => ({ kind: "curves", spec: { ...spec, fold: undefined, hand: {} } }));
  const kept = useKept(asked, tree.task);
  return { asked, curves: kept?.value, task: kept?.about ?? tree.task };
}
