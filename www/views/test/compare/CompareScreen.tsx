// The pinned tree beside the present one.
import "./compare.css";
import { useLayoutEffect } from "preact/hooks";
import { say, t } from "../../../../locales/say.ts";
import type { Spec } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Shown } from "../../../state/grow.ts";
import { comparedSteps } from "../../../state/position.ts";
import { view } from "../../../state/store.ts";
import { MAIN, methodOf, PINNED, specOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { changesOf } from "./changes.ts";
import { pin, restorePinned } from "./pin.ts";
import { Side } from "./Side.tsx";

function useGrown(spec: Spec) {
  const asked = useAnswer(() => ({ kind: "tree", spec }));
  const kept = useKept(asked, spec);
  const table = useAnswer(() => ({ kind: "table", spec: { file: spec.file, roles: spec.roles } })).latest;
  return { asked, grown: kept && table && { spec: kept.about, tree: kept.value, table } };
}

export function CompareScreen({ shown }: { shown: Shown }) {
  const spec = specOf(shown.work, MAIN);
  const other = specOf({ ...shown.work, view: view.value }, PINNED);
  const unchanged = JSON.stringify(spec) === JSON.stringify(other);
  const [pinned, present] = [useGrown(other), useGrown(spec)];
  const compared = useAnswer(() => ({ kind: "compare", spec, other }));
  const difference = compared.latest;
  const hasEnsemble = methodOf(spec) ?? methodOf(other);
  const differs = hasEnsemble ? undefined : pinned.asked.value && present.asked.value && compared.value?.path;

  const isPinned = view.value.pinned !== undefined;
  useLayoutEffect(() => {
    if (!isPinned) pin();
  }, [isPinned]);
  const steps = Math.max(pinned.grown?.tree.steps ?? 0, present.grown?.tree.steps ?? shown.tree.steps);
  useLayoutEffect(() => {
    comparedSteps.value = steps;
    return () => (comparedSteps.value = undefined);
  }, [steps]);

  return (
    <>
      <div class="screen-head">
        <p class={compared.pending ? "compare-says stale" : "compare-says"} role="status">
          {unchanged ? t("compare-unchanged") : hasEnsemble ? t("members-compare") : say(difference?.sentence)}{" "}
          {difference?.caveat && <strong>{say(difference.caveat)}</strong>}
        </p>
      </div>
      <div class="compare">
        <Side
          name={t(methodOf(other) ? "compare-pinned-trees" : "compare-pinned")}
          grown={pinned.grown}
          changes={changesOf(pinned.grown, present.grown)}
          differs={differs}
          waiting={<Waiting on={pinned.asked} />}
        >
          <Button small disabled={unchanged} onClick={restorePinned}>
            {t(methodOf(other) ? "compare-restore-trees" : "compare-restore")}
          </Button>
        </Side>
        <Side
          name={t(methodOf(spec) ? "compare-current-trees" : "compare-current")}
          grown={present.grown}
          changes={changesOf(present.grown, pinned.grown)}
          differs={differs}
          waiting={<Waiting on={present.asked} />}
        >
          <Button small disabled={unchanged} onClick={pin}>
            {t("compare-pin")}
          </Button>
        </Side>
      </div>
    </>
  );
}
