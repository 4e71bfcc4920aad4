import "./map.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import type { Spec } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import { useNeedOfMembers } from "../../../state/ahead.ts";
import { rounds, stepsAddMembers } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { step } from "../../../state/position.ts";
import { useView } from "../../../state/useView.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Brushes, classOfBrush } from "./Brushes.tsx";
import { canvasOver, closeCanvas, EMPTY_CANVAS, SPAN, takesStrokes } from "./drawing.ts";
import { Picture } from "./Picture.tsx";
import { TrialBar } from "./TrialBar.tsx";
import { useDraggedCut } from "./useDraggedCut.ts";

/** Two columns of the training rows, cut up as the tree cuts them at this step. */
export function MapPanel({ shown }: { shown: Shown }) {
  const { spec, table } = shown;
  const axes = useView((now) => now.axes);
  const guessing = useView((now) => now.guessing === true);
  const isBlank = canvasOver.value === shown;
  const isDrawing = useView((now) => now.drawing === true) && takesStrokes(shown) && !isBlank;
  const dragged = useDraggedCut(shown, JSON.stringify([step.value, axes, isBlank]));
  const hasColumns = table.columns.some(({ used }) => used);
  const options = { ...(isDrawing ? { x: 0, y: 1, span: SPAN } : axes), guessing, trial: dragged.trial };
  const voteOf = (spec: Spec, rounds: number) =>
    ({ kind: "map", spec, step: 0, options: { ...options, rounds } }) as const;
  const request = stepsAddMembers.value
    ? voteOf(spec, rounds.value)
    : ({ kind: "map", spec, step: step.value, options } as const);
  const asked = useAnswer(() => (hasColumns ? request : undefined));
  useNeedOfMembers(voteOf);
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
