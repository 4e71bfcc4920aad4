import { computed } from "@preact/signals";
import { view } from "./store.ts";

/** The ids of the charts and tabs that ask for `curves`. */
const CURVE_VIEWS = ["depth", "prune"];

/** While a curve shows, the folds are grown deep enough for it at once. Every `scores` request passes this. */
export const curveShowing = computed(() =>
  CURVE_VIEWS.some((id) => view.value.tab === id || view.value.charts.includes(id)),
);
