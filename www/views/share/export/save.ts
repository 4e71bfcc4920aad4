import { t } from "../../../../locales/say.ts";
import { beginTask } from "../../../engine/busy.ts";
import { messageOf } from "../../../engine/client.ts";
import { member } from "../../../state/ensemble.ts";
import { nameOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { notice } from "../../../state/notice.ts";
import { step } from "../../../state/position.ts";
import { methodOf, type Work } from "../../../state/work.ts";
import { download, stemOf } from "../../../ui/download.ts";
import { isFramed } from "../frame.ts";

/** Makes a file and saves it under the table's name, or says why it could not. */
export const save = ({ work }: Shown, make: () => Promise<[Blob, string]>) =>
  saveAs(() => make().then(([file, ending]) => [file, `${stemOf(nameOf(work.source))}-${ending}`]));

/** The same, under the very name that is made. */
export async function saveAs(make: () => Promise<[Blob, string]>): Promise<void> {
  const endTask = beginTask();
  try {
    download(...(await make()));
    if (isFramed) notice.value = { message: t("download-from-frame"), calm: true };
  } catch (error) {
    notice.value = { message: messageOf(error) };
  }
  endTask();
}

function treeName(index: number | undefined, step: number | undefined): string {
  if (index === undefined) return step === undefined ? t("export-menu-finished") : t("export-menu-at-step", { step });
  const fold = index + 1;
  return step === undefined ? t("export-menu-fold", { fold }) : t("export-menu-fold-at-step", { fold, step });
}

function memberName(tree: number, fold: number | undefined, step: number | undefined): string {
  const name = fold === undefined ? t("members-tree", { tree }) : t("members-export-fold", { tree, fold: fold + 1 });
  return step === undefined ? name : t("members-export-at-step", { tree: name, step });
}

export const foldSuffix = ({ fold }: Work) => (fold === undefined ? "" : `-fold-${fold + 1}`);

/** The tree that an export holds: its step unless it is finished, its name, and what that adds to a file's name. */
export function exportedTree({ tree, work }: Shown) {
  const { fold } = work;
  const number = methodOf(work) && member.value + 1;
  const earlier = step.value < tree.steps ? step.value : undefined;
  const suffix =
    foldSuffix(work) + (number ? `-tree-${number}` : "") + (earlier === undefined ? "" : `-step-${earlier}`);
  return { step: earlier, name: number ? memberName(number, fold, earlier) : treeName(fold, earlier), suffix };
}
