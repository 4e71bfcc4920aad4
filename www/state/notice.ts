import { effect, signal } from "@preact/signals";
import { crash } from "../engine/client.ts";
import type { Work } from "./work.ts";

export interface Notice {
  message: string;
  /** It is news, and no error. */
  calm?: boolean;
  action?: { label: string; run: () => void };
  /** A table that was read but gave no tree. Predicting another of its columns may. */
  refused?: { work: Work; names: string[] };
}

/** The one message at the top of the page. It goes when it is dismissed, or when the work next changes. */
export const notice = signal<Notice>();

effect(() => {
  if (crash.value) notice.value = crash.value;
});
