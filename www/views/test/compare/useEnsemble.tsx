// An ensemble on one side of the comparison: its members in small, and one of them in full.

import { useState } from "preact/hooks";
import { message, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Tabled } from "../../../state/grow.ts";
import { methodOf } from "../../../state/work.ts";
import { Strip } from "../../../ui/Strip.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

/** For one tree, there is no strip and no size, and the tree is its own. */
export function useEnsemble(whole: Tabled | undefined) {
  const spec = whole && methodOf(whole.spec) && whole.spec;
  const asked = useAnswer(() => spec && { kind: "ensemble", spec, heldOut: false });
  const { members = [], points = [], perRound = 1 } = asked.value ?? {};
  const [picked, pick] = useState(0);
  const member = picked < members.length ? picked : 0;
  const own = spec && member > 0 ? ({ ...spec, tree: { kind: "member", member } } as const) : undefined;
  const open = useKept(
    useAnswer(() => own && { kind: "tree", spec: own }),
    own,
  );
  if (!whole || !spec) return { grown: whole };

  const count = members.length;
  const size = message("members-count", { count: points.length, rounds: perRound > 1 });
  return {
    grown: open?.about ? { ...whole, spec: open.about, tree: open.value } : whole,
    size: asked.value
      ? t("members-compare-size", { size, nodes: members.reduce((sum, one) => sum + one.size, 0) })
      : "",
    strip: (
      <div class="members">
        <Strip spec={spec} task={whole.table.task} arrived={count} count={count} chosen={member} onChoose={pick} />
        <Waiting on={asked} />
      </div>
    ),
  };
}
