import { t } from "../../../locales/say.ts";
import { openWork } from "../../persist/receive.ts";
import type { Shown } from "../../state/grow.ts";
import { choicesByHand, forget, isSameTree, myTrees } from "../../state/myTrees.ts";
import { titleOf, type Work } from "../../state/work.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { clip } from "../../ui/text.ts";

async function returnTo(work: Work): Promise<void> {
  if (await openWork({ ...work, view: { ...work.view, leftForLesson: undefined } })) forget(work);
}

function describe(work: Work): string {
  if (choicesByHand(work) > 0) return t("my-trees-by-hand", { count: choicesByHand(work) });
  if (work.reading.edits) return t("my-trees-mended");
  return t(work.view.leftForLesson ? "my-trees-before-lesson" : "my-trees-pruned");
}

/** The way back to trees that people made. It shows only while there are some. */
export function MyTrees({ shown }: { shown: Shown }) {
  const others = myTrees.value.filter((work) => !isSameTree(work, shown.work));
  if (others.length === 0) return null;
  return (
    <Menu label={t("my-trees")}>
      {others.map((work, index) => (
        <MenuItem key={index} about={describe(work)} onClick={() => returnTo(work)}>
          {clip(titleOf(work))}
        </MenuItem>
      ))}
    </Menu>
  );
}
