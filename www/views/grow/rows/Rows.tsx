import "./rows.css";
import { say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { trailing } from "../../../state/trailing.ts";
import { RowsTable } from "../../../ui/RowsTable.tsx";

/** The rule that leads to the node in focus, and the training rows that follow it. */
export function Rows({ shown: { spec, table, tree } }: { shown: Shown }) {
  const node = trailing.focusNode.value;
  const asked = useAnswer(() => ({ kind: "explain", spec, node }));
  const stillVary = asked.latest?.rivals.map(({ column }) => column).sort((a, b) => a - b);
  return (
    <div class="node-rows">
      <p class={asked.pending ? "rule stale" : "rule"}>{say(asked.latest?.rule)}</p>
      <RowsTable
        label={t("node-rows")}
        spec={spec}
        table={table}
        which={{ kind: "node", node }}
        classes={tree.targetClasses}
        leading={stillVary}
      />
    </div>
  );
}
