import { openWork } from "../../persist/receive.ts";
import { aside, isSameTree, takeBack } from "../../state/aside.ts";
import { nameOf } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import type { Work } from "../../state/work.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { counted } from "../../ui/text.ts";

async function returnTo(work: Work): Promise<void> {
  if (await openWork(work)) takeBack(work);
}

/** The way back to hand-built trees. It shows only while there are some. */
export function PutAside({ shown }: { shown: Shown }) {
  const others = aside.value.filter((work) => !isSameTree(work, shown.work));
  if (others.length === 0) return null;
  return (
    <Menu label="My trees">
      {others.map((work, index) => (
        <MenuItem
          key={index}
          about={`Put aside after ${counted(work.hand.decisions.length + work.hand.cuts.length, "choice")} by hand`}
          onClick={() => returnTo(work)}
        >
          {nameOf(work.source).slice(0, 80)}
        </MenuItem>
      ))}
    </Menu>
  );
}
