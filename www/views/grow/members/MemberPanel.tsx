// What the open member learnt from, and what it counts for: its draws, its weights or its residuals.
import "./members.css";
import "../../../ui/rows-table.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { say, t } from "../../../../locales/say.ts";
import type { Draws, MemberView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import { useNeedOfMembers } from "../../../state/ahead.ts";
import type { Shown } from "../../../state/grow.ts";
import { litNode, pointedRow } from "../../../state/pointers.ts";
import { trailing } from "../../../state/trailing.ts";
import { Arithmetic } from "../../../ui/Arithmetic.tsx";
import { PAGE, Pages } from "../../../ui/Pages.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

export function MemberPanel({ shown }: { shown: Shown }) {
  const node = trailing.selectedNode.value;
  const step = shown.tree.ofResiduals && trailing.step.value < shown.tree.steps ? trailing.step.value : undefined;
  const [paging, setPaging] = useState({ shown, node, step, start: 0 });
  const start = paging.shown === shown && paging.node === node && paging.step === step ? paging.start : 0;
  const asked = useAnswer(() => ({ kind: "member", spec: shown.spec, node, step, start, count: PAGE }));
  useNeedOfMembers((spec) => ({ kind: "member", spec, start: 0, count: PAGE }));
  const kept = useKept(asked, { shown, start });
  const leaf = kept?.about.shown === shown ? kept.value.leaf : undefined;
  useLayoutEffect(() => {
    litNode.value = leaf;
    return () => (litNode.value = undefined);
  }, [leaf, shown]);
  if (!kept || asked.progress) return <Waiting on={asked} />;

  const { lead, arithmetic, remarks, draws, rows, total } = kept.value;
  return (
    <div class={asked.pending ? "stack member stale" : "stack member"}>
      <p>
        <Rich message={lead} />
      </p>
      {arithmetic.length > 0 && <Arithmetic lines={arithmetic} />}
      {remarks.length > 0 && <p class="muted member-small">{remarks.map(say).join(" ")}</p>}
      {draws.map((group) => (
        <Drawn key={group.times} group={group} />
      ))}
      {rows.length > 0 && (
        <div class="rows-table">
          <Figures view={kept.value} />
          <Pages start={kept.about.start} total={total} onTurn={(to) => setPaging({ shown, node, step, start: to })} />
        </div>
      )}
    </div>
  );
}

const pointingAt = (row: number) => ({
  onPointerEnter: () => (pointedRow.value = row),
  onPointerLeave: () => (pointedRow.value = undefined),
});

function Drawn({ group: { times, count, rows } }: { group: Draws }) {
  return (
    <div class="member-draws">
      <h3>{t("members-drawn", { times, count })}</h3>
      <p>
        {rows.map((row) => (
          <span key={row} {...pointingAt(row)}>
            {row + 1}{" "}
          </span>
        ))}
        {count > rows.length && <i>{t("list-more", { count: count - rows.length })}</i>}
      </p>
    </div>
  );
}

function Figures({ view: { headings, rows } }: { view: MemberView }) {
  return (
    <table>
      <thead>
        <tr>
          <th class="number">{t("ui-row")}</th>
          {headings.map((heading, place) => (
            <th key={place} class="number">
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, cells, wrong }) => (
          <tr key={row} class={wrong ? "wrong" : undefined} {...pointingAt(row)}>
            <td class="number muted">{row + 1}</td>
            {cells.map((cell, place) => (
              <td key={place} class="number">
                {say(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
