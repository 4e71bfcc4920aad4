import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer.ts";
import { useKept } from "../engine/useKept.ts";
import type { Shown } from "./grow.ts";
import { MAIN, specOf } from "./work.ts";

const curvesOnPage = signal(0);

/** While a curve shows, the folds are grown deep enough for it at once. Every `scores` request passes this. */
export const curveShowing = computed(() => curvesOnPage.value > 0);

/** The curves of the tree on all rows. Until newer ones come, the last stay, with the task that they are of. */
export function useCurves({ work, tree }: Shown) {
  useLayoutEffect(() => {
    curvesOnPage.value += 1;
    return () => (curvesOnPage.value -= 1);
  }, []);
  const asked = useAnswer(() => ({ kind: "curves", spec: specOf(work, MAIN) }));
  const kept = useKept(asked, tree.task);
  return { asked, curves: kept?.value, task: kept?.about ?? tree.task };
}
