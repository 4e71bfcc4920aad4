import "./map.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { ask } from "../../../engine/client.ts";
import type { Spec } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import { useAhead, useNeedOfMembers } from "../../../state/ahead.ts";
import { isSmall, type Shown } from "../../../state/grow.ts";
import { keepsSplitsSecret } from "../../../state/guess.ts";
import { trailing } from "../../../state/trailing.ts";
import { useView } from "../../../state/useView.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Brushes, classOfBrush } from "./Brushes.tsx";
import { canvasOver, closeCanvas, EMPTY_CANVAS, SPAN, takesStrokes } from "./drawing.ts";
import { Picture } from "./Picture.tsx";
import { TrialBar } from "./TrialBar.tsx";
import { useDraggedCut } from "./useDraggedCut.ts";

/** Two columns of the training rows, cut up as the tree cuts them at this step. */
export function MapPanel({ shown }: { shown: Shown }) {
  const { spec, table, tree } = shown;
  const [step, votes] = [trailing.step.value, trailing.stepsAddMembers.value];
  const axes = useView((now) => now.axes);
  const guessing = useView(keepsSplitsSecret);
  const isBlank = canvasOver.value === shown;
  const isDrawing = useView((now) => now.drawing === true) && takesStrokes(shown) && !isBlank;
  const dragged = useDraggedCut(shown, JSON.stringify([step, axes, isBlank]));
  const hasColumns = table.columns.some(({ used }) => used);
  const options = { ...(isDrawing ? { x: 0, y: 1, span: SPAN } : axes), guessing, trial: dragged.trial };
  const voteOf = (spec: Spec, rounds: number) =>
    ({ kind: "map", spec, step: 0, options: { ...options, rounds } }) as const;
  const mapAt = (step: number) => ({ kind: "map", spec, step, options }) as const;
  const request = votes ? voteOf(spec, trailing.rounds.value) : mapAt(step);
  const asked = useAnswer(() => (hasColumns ? request : undefined));
  useNeedOfMembers(voteOf);
  const goesOn = hasColumns && !votes && step < tree.steps && !dragged.trial && isSmall(table);
  useAhead((asking) => goesOn && ask(mapAt(step + 1), asking), [spec, goesOn, JSON.stringify(request)]);
  const kept = useKept(asked, shown);

  // Each stroke makes another table, and the canvas must stay under the pointer until its map has come.
  const canvas = useRef<typeof kept>(undefined);
  canvas.current = isBlank ? { value: EMPTY_CANVAS, about: shown } : isDrawing ? (kept ?? canvas.current) : undefined;
  const drawn = canvas.current ?? kept;
  useEffect(() => closeCanvas, []);

  const painted = isBlank ? [] : shown.tree.targetClasses;
  const [picked, pick] = useState<number | undefined>(0);
  const tone = isBlank ? 0 : picked && Math.min(picked, painted.length);
  const brush = canvas.current && tone !== undefined ? { tone, className: classOfBrush(painted, tone) } : undefined;
  useEffect(() => void (isBlank && pick(0)), [isBlank]);
  return (
    <div class={isBlank ? "map blank" : !isDrawing && kept && kept.about !== shown ? "map stale" : "map"}>
      <Waiting on={asked} />
      {canvas.current && <Brushes painted={painted} brush={tone} onPick={pick} />}
      {!hasColumns && !isBlank && <p class="muted">{t("map-no-column")}</p>}
      {drawn && (
        <Picture shown={drawn.about} picture={drawn.value} dragged={dragged} canvas={canvas.current && { brush }} />
      )}
      <TrialBar shown={shown} dragged={dragged} />
    </div>
  );
}
