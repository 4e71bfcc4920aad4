// Choosing a setting, or pruning, without the test rows.
import { computed } from "@preact/signals";
import type { Tunable } from "../engine/types.ts";
import { holdsRowsOut, QUARTER } from "./hand.ts";
import { update, work } from "./store.ts";
import type { Work } from "./work.ts";

export const tuned = computed(() => work.value.settings.tune);

function tuneIn({ settings }: Work, option: Tunable | undefined): void {
  settings.tune = option;
  // The engine tries no larger model than the one given. Only a number of trees was meant as such a limit.
  if (option && option !== "trees") delete settings.options[option];
}

export const setTuned = (option: Tunable | undefined) => update((draft) => tuneIn(draft, option));

/** Tunes an option, and opens the view that shows how. */
export const showTuning = (option: Tunable) =>
  update((draft) => {
    tuneIn(draft, option);
    Object.assign(draft.view, { place: "test", test: "tune" });
  });

/** Validation rows come with test rows of their own, since folds leave none over. */
export const setValidation = (validation: Work["validation"], gesture?: string) =>
  update((draft) => {
    draft.validation = validation;
    if (validation?.kind !== "folds" && !holdsRowsOut(draft)) draft.testing = { ...QUARTER };
  }, gesture);
