// The rows that a tree has never seen drop through it, one fold at a time.
import "./dropping.css";
import { useState } from "preact/hooks";
import { message, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { showFold } from "../../../state/actions.ts";
import { curveShowing } from "../../../state/curves.ts";
import { member, method } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { MAIN, specOf } from "../../../state/work.ts";
import { TreeCanvas } from "../../../tree/TreeCanvas.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { useStepKeys } from "../../../ui/useStepKeys.ts";

export function Dropping({ shown }: { shown: Shown }) {
  const { work, tree, table } = shown;
  const { fold, testing } = work;
  const scores = useAnswer(() => ({ kind: "scores", spec: specOf(work, MAIN), curves: curveShowing.value })).value;
  const [drop, setDrop] = useState(0);
  const crossValidates = testing.kind === "folds";
  const isTested = crossValidates ? fold !== undefined : testing.kind !== "none";
  // A tree of residuals has nothing to say of a held-out row alone.
  const drops = isTested && !tree.ofResiduals;
  const count = scores?.folds.length ?? 0;
  const own = scores?.folds[fold ?? 0];
  const isLast = fold === count - 1;
  const nextFold = isLast ? undefined : (fold ?? -1) + 1;
  useStepKeys((move) => {
    const to = { forward: nextFold, back: fold ? fold - 1 : undefined, first: 0, last: count - 1 }[move];
    if (crossValidates && count > 0) void showFold(to);
  });

  const sentence = () => {
    if (testing.kind === "none") return message("dropping-untested");
    if (method.value) return message("members-dropping", { tree: member.value + 1 });
    if (!scores || !own) return undefined;
    if (!isTested) return message("dropping-ahead", { folds: count });
    const rows = { rows: own.rows, task: table.task };
    return fold === undefined
      ? message("dropping-held-out", rows)
      : message("dropping-fold", { ...rows, fold: fold + 1 });
  };
  const said = sentence();
  return (
    <>
      <div class="stage-view">
        <TreeCanvas grown={shown} drop={drops ? drop : undefined} />
      </div>
      <p class="dropping-caption" role="status">
        {said && <Rich message={said} />}
      </p>
      <div class="dropping-bar">
        {crossValidates && (
          <Button look="primary" disabled={!scores} onClick={() => showFold(nextFold)}>
            {t(fold === undefined ? "dropping-first" : isLast ? "dropping-finish" : "dropping-next")}{" "}
            <Icon name="right" />
          </Button>
        )}
        {drops && <Button onClick={() => setDrop(drop + 1)}>{t("dropping-again")}</Button>}
        {fold !== undefined && count > 0 && <span class="muted">{t("dropping-place", { fold: fold + 1, count })}</span>}
      </div>
    </>
  );
}
