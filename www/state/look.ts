// Whether trees are drawn with dots or with numbers. The work may say; otherwise this browser's last choice holds.
import { computed, signal } from "@preact/signals";
import { setView, view } from "./store.ts";
import type { View } from "./work.ts";

export type Look = NonNullable<View["look"]>;

const KEY = "espalier-look";

function lastChoice(): Look {
  try {
    return localStorage.getItem(KEY) === "numbers" ? "numbers" : "dots";
  } catch {
    return "dots";
  }
}

const preferred = signal(lastChoice());

export const look = computed(() => view.value.look ?? preferred.value);

export function chooseLook(chosen: Look): void {
  preferred.value = chosen;
  setView({ look: chosen });
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // A browser that forbids storage remembers it only as long as the page is open.
  }
}
