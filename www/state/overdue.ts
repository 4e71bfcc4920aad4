import { computed, effect, signal } from "@preact/signals";
import { growing } from "./store.ts";

/** Most trees come sooner, and a word that flashed up for them would only distract. */
const PATIENCE_MS = 200;

/** The tree on the page is not the one that was last asked for. */
export const treeIsOutdated = computed(() => growing.value !== undefined);

/** That has been so for long enough to say it. */
export const treeIsOverdue = signal(false);

effect(() => {
  treeIsOverdue.value = false;
  if (!treeIsOutdated.value) return;
  const timer = setTimeout(() => (treeIsOverdue.value = true), PATIENCE_MS);
  return () => clearTimeout(timer);
});
