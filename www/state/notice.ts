import { effect, signal } from "@preact/signals";
import { t } from "../../locales/say.ts";
import { crash } from "../engine/client.ts";
import type { ReadView } from "../engine/types.ts";
import { nameOf } from "./files.ts";
import type { LostTree } from "./myTrees.ts";
import type { Work } from "./work.ts";

export interface Notice {
  message: string;
  /** It is news, and no error. */
  calm?: boolean;
  action?: { label: string; run: () => void };
  /** A new file or sheet that gave no tree. Reading it another way may or, if it was `read`, predicting another column. */
  refused?: { work: Work; read: ReadView | undefined; sheets?: string[] };
}

/** The one message at the top of the page. It goes when it is dismissed, or when the work next changes. */
export const notice = signal<Notice>();

export function noticeOfLostTree({ work, of }: LostTree, wayBack: () => void): Notice {
  const message = of === "tree" ? t("kept-tree", { table: nameOf(work.source) }) : t(`kept-${of}`);
  return { message, calm: true, action: { label: t("kept-return"), run: wayBack } };
}

effect(() => {
  if (crash.value) notice.value = crash.value;
});
