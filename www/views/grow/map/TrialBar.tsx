import { say, t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { decide } from "../../../state/hand.ts";
import { view } from "../../../state/store.ts";
import { takesChoices } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import type { DraggedCut } from "./useDraggedCut.ts";

/** The question that a dragged cut asks, and the way to keep it. */
export function TrialBar({ shown, dragged: { trial, outcome, move } }: { shown: Shown; dragged: DraggedCut }) {
  if (!trial || !outcome) return null;
  const { tree, work } = shown;
  const isScored = !work.hand.building || view.value.hinted;
  return (
    <div class="map-trial">
      <p role="status">
        <strong>{say(outcome.question)}</strong> {isScored && <span>{say(outcome.scoreText)}</span>}
      </p>
      <Button small look="quiet" onClick={() => move(undefined)}>
        {t("why-reset")}
      </Button>
      {takesChoices(work) && (
        <Button small look="primary" onClick={() => decide(tree, trial.node, trial.choice)}>
          {t("why-use-this")}
        </Button>
      )}
    </div>
  );
}
