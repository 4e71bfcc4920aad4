import { effect, signal } from "@preact/signals";
import { crash } from "../engine/client.ts";
import type { ReadView } from "../engine/types.ts";
import { nameOf } from "./files.ts";
import type { Loss } from "./myTrees.ts";
import type { Work } from "./work.ts";

export interface Notice {
  message: string;
  /** It is news, and no error. */
  calm?: boolean;
  action?: { label: string; run: () => void };
  /** A new file that gave no tree. Reading it another way may or, if it was `read`, predicting another column. */
  refused?: { work: Work; read: ReadView | undefined };
}

/** The one message at the top of the page. It goes when it is dismissed, or when the work next changes. */
export const notice = signal<Notice>();

export function noticeOfLoss({ work, of }: Loss, wayBack: () => void): Notice {
  const message = {
    tree: `The tree that you built on ${nameOf(work.source)} is kept under My trees.`,
    choices: "This tree goes without splits that you chose. The tree that has them is kept under My trees.",
    cuts: "This tree goes without cuts that you made. The tree that has them is kept under My trees.",
    verdicts: "The verdicts were about another tree, so pruning starts again. That tree is kept under My trees.",
    pruning: "The pruning was set for another target, so it is off. The pruned tree is kept under My trees.",
  }[of];
  return { message, calm: true, action: { label: "Return to it", run: wayBack } };
}

effect(() => {
  if (crash.value) notice.value = crash.value;
});
