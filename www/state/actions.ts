// Changes to the work that more than one view makes.
import { t } from "../../locales/say.ts";
import type { AskOptions } from "../engine/client.ts";
import { isNewerCopy, setUpAsBefore } from "./carry.ts";
import type { Source } from "./files.ts";
import { notice } from "./notice.ts";
import { open, shown, update, work } from "./store.ts";
import { newWork, type Work } from "./work.ts";

export const setOption = (name: string, value: string, gesture?: string) =>
  update((draft) => (draft.settings.options[name] = value), gesture);

export const setTarget = (target: number) => update((draft) => (draft.roles.target = target));

export const setTesting = (testing: Work["testing"], gesture?: string) =>
  update((draft) => (draft.testing = testing), gesture);

/** Shows a fold's own tree or, given nothing, the tree on all rows. */
export const showFold = (fold: number | undefined) => update((draft) => (draft.fold = fold));

/** A new table starts from the defaults, and a newer copy of the present one as that was. It opens in Grow. */
export async function openSource(source: Source): Promise<boolean> {
  const [before, current] = [work.peek(), shown.peek()];
  const usual = newWork(source);
  const { presenting, present } = before.view;
  // A lesson's arrangement was not the user's own.
  const { tab, test } = before.view.lesson ? usual.view : before.view;
  const fresh = { ...usual, wording: before.wording, view: { ...usual.view, tab, test, presenting, present } };
  if (!current || !isNewerCopy(source, current.work.source)) return open(fresh);
  let lost: number | undefined;
  const adapt = async (asking: AskOptions) => {
    const setUp = await setUpAsBefore(fresh, current, asking);
    lost = setUp.editsLost;
    return setUp.work;
  };
  const opened = await open(fresh, { adapt });
  if (opened && lost !== undefined)
    notice.value = { ...notice.peek(), message: t("edits-applied", { lost }), calm: true };
  return opened;
}
