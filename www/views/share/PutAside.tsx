import { openWork } from "../../persist/receive.ts";
import { nameOf } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { choicesByHand, forget, isSameTree, myTrees } from "../../state/myTrees.ts";
import type { Work } from "../../state/work.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { counted } from "../../ui/text.ts";

async function returnTo(work: Work): Promise<void> {
  if (await openWork({ ...work, view: { ...work.view, leftForLesson: undefined } })) forget(work);
}

function describe(work: Work): string {
  if (choicesByHand(work) > 0) return `With ${counted(choicesByHand(work), "choice")} by hand`;
  return work.view.leftForLesson ? "As it was before the lesson" : "As you pruned it";
}

/** The way back to trees that people made. It shows only while there are some. */
export function PutAside({ shown }: { shown: Shown }) {
  const others = myTrees.value.filter((work) => !isSameTree(work, shown.work));
  if (others.length === 0) return null;
  return (
    <Menu label="My trees">
      {others.map((work, index) => (
        <MenuItem key={index} about={describe(work)} onClick={() => returnTo(work)}>
          {nameOf(work.source).slice(0, 80)}
        </MenuItem>
      ))}
    </Menu>
  );
}
