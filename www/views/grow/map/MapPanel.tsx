import "./map.css";
import { t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Shown } from "../../../state/grow.ts";
import { step } from "../../../state/position.ts";
import { useView } from "../../../state/useView.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Picture } from "./Picture.tsx";
import { TrialBar } from "./TrialBar.tsx";
import { useDraggedCut } from "./useDraggedCut.ts";

/** Two columns of the training rows, cut up as the tree cuts them at this step. */
export function MapPanel({ shown }: { shown: Shown }) {
  const { spec, table } = shown;
  const axes = useView((now) => now.axes);
  const guessing = useView((now) => now.guessing === true);
  const dragged = useDraggedCut(shown, JSON.stringify([step.value, axes]));
  const hasColumns = table.columns.some(({ used }) => used);
  const options = { ...axes, guessing, trial: dragged.trial };
  const asked = useAnswer(() => (hasColumns ? { kind: "map", spec, step: step.value, options } : undefined));
  const kept = useKept(asked, shown);
  return (
    <div class={kept && kept.about !== shown ? "map stale" : "map"}>
      <Waiting on={asked} />
      {!hasColumns && <p class="muted">{t("map-no-column")}</p>}
      {kept && <Picture shown={kept.about} picture={kept.value} dragged={dragged} />}
      <TrialBar shown={shown} dragged={dragged} />
    </div>
  );
}
