// An ensemble's scores against its number of trees, as far as the steps have come.
import "./members.css";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { useState } from "preact/hooks";
import { list, message, say, t } from "../../../../locales/say.ts";
import type { EnsemblePoint } from "../../../engine/types.ts";
import { ensembleView, goToRound, perRound } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { lessonAsks } from "../../../state/guess.ts";
import { plannedRounds } from "../../../state/rounds.ts";
import { trailing } from "../../../state/trailing.ts";
import { CURVE_FONT, CurveChart, spreadApart, useScoreAxis } from "../../../ui/CurveChart.tsx";
import { pointerIn } from "../../../ui/pointer.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { textWidth } from "../../../ui/text.ts";

const SERIES = [
  { field: "training", kind: "training" },
  { field: "outOfBag", kind: "out-of-bag" },
  { field: "heldOut", kind: "held-out" },
] as const;
const TOP_MARGIN = 12;

export function RoundsCurve({ shown }: { shown: Shown }) {
  const points = ensembleView.value?.points ?? [];
  const { heldOut, outOfBag, training } = points[trailing.rounds.value - 1] ?? {};
  const { fold } = shown.work;
  const sense = senseOf(shown.table.task);
  const headline = heldOut
    ? message("held-out-score", { score: heldOut.text, sense })
    : outOfBag
      ? message("members-out-of-bag-score", { score: outOfBag.text, sense })
      : message("caption-training", { score: training?.text ?? "" });
  return (
    <div class="rounds-curve">
      <h2>
        {training ? <Rich message={headline} /> : t("view-rounds")}{" "}
        {fold !== undefined && <small class="muted">{t("folds-name", { fold: fold + 1 })}</small>}
      </h2>
      {training && <Lines shown={shown} points={points} />}
    </div>
  );
}

function Lines({ shown: { table, tree, work }, points }: { shown: Shown; points: EnsemblePoint[] }) {
  const [hovered, hover] = useState<number>();
  const [reached, planned] = [trailing.rounds.value, plannedRounds(tree)];
  const read = Math.min(hovered ?? reached, reached);
  const series = SERIES.flatMap(({ field, kind }) => {
    const score = points[read - 1]?.[field];
    return score ? { field, kind, score, name: t(`curve-${kind}`) } : [];
  });

  const values = SERIES.flatMap(({ field }) => points.flatMap((point) => point[field]?.value ?? []));
  const axis = useScoreAxis(values, table.task, TOP_MARGIN);
  const { ref, width, height, floor, y, left } = axis;
  const right = width - 10 - Math.max(...series.map(({ name }) => textWidth(name, { ...CURVE_FONT, weight: 600 })));
  const x = scaleLinear([1, Math.max(2, planned)], [left + 4, right]);
  const roundAt = (event: MouseEvent) => Math.max(1, Math.round(x.invert(pointerIn(event).x)));
  const levels = spreadApart(
    series.map(({ score }) => y(score.value)),
    floor - 3,
  );
  const unit = t("members-count", { count: planned, rounds: perRound.value > 1 });
  const scores = series.map(({ name, score }) => message("measured", { measure: name, value: score.text }));
  const label = t("members-curve", {
    folds: work.testing.kind === "folds" && work.fold === undefined && series.some(({ kind }) => kind === "held-out"),
    size: t("members-count", { count: read, rounds: perRound.value > 1 }),
    scores: list("commas", scores),
  });
  const isClear = read < planned && x(read) > left + 24 && x(read) < width - textWidth(unit, CURVE_FONT) - 20;
  return (
    <div class="score-curve" ref={ref} onPointerLeave={() => hover(undefined)}>
      {right > left && (
        <CurveChart
          axis={axis}
          right={right}
          label={label}
          onPointerMove={(event) => hover(roundAt(event))}
          onClick={(event) => lessonAsks.peek() || goToRound(roundAt(event))}
        >
          <g transform={`translate(0 ${height - 5})`} text-anchor="middle">
            <text x={x(1)}>1</text>
            {isClear && <text x={x(read)}>{say(read)}</text>}
            <text x={width - 4} text-anchor="end">
              {unit}
            </text>
          </g>
          {series.map(({ field, kind, name, score }, place) => (
            <g key={kind} class={kind}>
              <path
                d={
                  line<EnsemblePoint>()
                    .defined((point) => !!point[field])
                    .x((_, index) => x(index + 1))
                    .y((point) => y(point[field]?.value ?? 0))(points.slice(0, reached)) ?? ""
                }
              />
              <circle cx={x(read)} cy={y(score.value)} r={3.5} />
              <text x={right + 8} y={(levels[place] ?? 0) + 4}>
                {hovered === undefined ? name : say(score.text)}
              </text>
            </g>
          ))}
        </CurveChart>
      )}
    </div>
  );
}
