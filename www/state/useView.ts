import { useComputed } from "@preact/signals";
import { view } from "./store.ts";
import type { View } from "./work.ts";

/** Subscribes to one fact about the view, so that a step does not render the whole page again. */
export const useView = <T>(pick: (now: View) => T) => useComputed(() => pick(view.value)).value;
