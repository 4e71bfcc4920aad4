// The training and the held-out score of trees of growing size.
import { line } from "d3-shape";
import { useState } from "preact/hooks";
import { say, t } from "../../locales/say.ts";
import type { CurvePoint, Score, Task } from "../engine/types.ts";
import { CurveChart, CURVE_FONT as FONT, spreadApart, useScoreAxis } from "./CurveChart.tsx";
import { pointerIn } from "./pointer.ts";
import { textWidth } from "./text.ts";

const NARROWEST_BUTTON = 24;
const NARROWEST_DOT = 7;

interface Props {
  points: CurvePoint[];
  task: Task;
  /** What the axis counts. */
  unit: "depth" | "leaves";
  sizeOf: (point: CurvePoint) => number;
  current: number;
  ringed?: number;
  onPick: (point: CurvePoint) => void;
}

export const scoresInWords = ({ training, heldOut }: CurvePoint) =>
  heldOut
    ? t("curve-both-scores", { training: training.text, heldOut: heldOut.text })
    : t("curve-training-score", { training: training.text });

export function ScoreCurve({ points, task, unit, sizeOf, current, ringed, onPick }: Props) {
  const [hovered, hover] = useState<number>();
  const series = [
    { name: t("curve-training"), scores: points.map(({ training }) => training) },
    { name: t("curve-held-out"), scores: points.flatMap(({ heldOut }) => heldOut ?? []) },
  ].filter(({ scores }) => scores.length > 0);

  const right = 6 + Math.max(56, ...series.map(({ name }) => textWidth(name, { ...FONT, weight: 600 })));
  const values = series.flatMap(({ scores }) => scores.map(({ value }) => value));
  const axis = useScoreAxis(values, task);
  const { ref, width, height, floor, y, left } = axis;
  const step = (width - left - right) / points.length;
  const x = (index: number) => left + (index + 0.5) * step;
  const names = points.map((point) => String(sizeOf(point)));
  const every = Math.ceil((textWidth(names.at(-1) ?? "", FONT) + 9) / step);
  const describe = (point: CurvePoint) => t("curve-point", { unit, size: sizeOf(point), scores: scoresInWords(point) });

  const read = points[hovered ?? -1] ? (hovered as number) : undefined;
  // The held-out line ends early where larger trees ask about a column that the test file lacks.
  const levels = series.map(({ scores }) => y(((scores[read ?? -1] ?? scores.at(-1)) as Score).value));
  const ends = spreadApart(levels, floor - 3);
  const ring = points[ringed ?? -1]?.heldOut;
  const indexAt = (event: MouseEvent) => {
    const place = pointerIn(event).x;
    return Math.max(0, Math.min(points.length - 1, Math.floor((place - left) / step)));
  };
  const listed = points.filter((_, index) => index % Math.ceil(points.length / 12) === 0);

  return (
    <div class="score-curve" ref={ref} onPointerLeave={() => hover(undefined)}>
      {step > 0 && (
        <CurveChart
          axis={axis}
          right={width - right}
          label={listed.map(describe).join("; ")}
          onPointerMove={(event) => hover(indexAt(event))}
          onClick={(event) => onPick(points[indexAt(event)] as CurvePoint)}
          behindGrid={[current, read].map(
            (index, place) =>
              index !== undefined &&
              index >= 0 && (
                <rect
                  key={place}
                  class={place ? "hovered" : "current"}
                  x={x(index) - Math.max(2, Math.min(16, step / 2))}
                  width={Math.max(4, Math.min(32, step))}
                  height={height}
                  rx={4}
                />
              ),
          )}
        >
          {names.map(
            (name, index) =>
              (index - current) % every === 0 && (
                <text key={index} x={x(index)} y={height - 5} text-anchor="middle">
                  {name}
                </text>
              ),
          )}
          <text x={width - 4} y={height - 5} text-anchor="end">
            {t("curve-axis", { unit })}
          </text>
          {series.map(({ name, scores }, place) => (
            <g key={name} class={place ? "held-out" : "training"}>
              <path d={line()(scores.map(({ value }, index) => [x(index), y(value)])) ?? ""} />
              {step > NARROWEST_DOT &&
                scores.map(({ value }, index) => <circle key={index} cx={x(index)} cy={y(value)} r={3} />)}
              <text x={width - right + 4} y={(ends[place] ?? 0) + 4}>
                {read === undefined ? name : say(scores[read]?.text)}
              </text>
            </g>
          ))}
          {ring && <circle class="ring" cx={x(ringed ?? 0)} cy={y(ring.value)} r={7} />}
        </CurveChart>
      )}
      {step >= NARROWEST_BUTTON &&
        points.map((point, index) => (
          <button
            key={index}
            type="button"
            aria-label={describe(point)}
            aria-pressed={index === current}
            style={{ left: `${left + index * step}px`, width: `${step}px` }}
            onPointerEnter={() => hover(index)}
            onFocus={() => hover(index)}
            onBlur={() => hover(undefined)}
            onClick={() => onPick(point)}
          />
        ))}
    </div>
  );
}
