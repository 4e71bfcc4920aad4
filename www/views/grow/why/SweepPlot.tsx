import type { SweepView, Task } from "../../../engine/types.ts";
import { type AxisTick, axisScale, horizontalTicks, ticks } from "../../../ui/axis.ts";
import { classColour, moveTo } from "../../../ui/colours.ts";
import { Scatter, type ScatterDot } from "../../../ui/Scatter.tsx";

export type NumberSweep = Extract<SweepView, { kind: "number" }>;

/** Whether the curve of scores is drawn with its figures, without them, or not at all. */
export type ScoreDetail = "figures" | "bare" | "none";

export interface SweepFrame {
  width: number;
  height: number;
  left: number;
  /** Where the curve ends and the rows begin, and where they end. */
  middle: number;
  floor: number;
  x: (value: number) => number;
  y: (score: number) => number;
  /** Nothing where the curve is hidden. */
  scoreTicks: AxisTick[] | undefined;
}

const TOP = 12;
const EDGE = 10;
/** With more classes than this, they share one lane. */
const MOST_LANES = 6;
/** Multiples of these two, taken modulo 1, cover a square evenly. */
const STRIDE = { across: 0.754878, down: 0.56984 };
const FEW_VALUES = 20;
const MOST_SIDEWAYS = 7;

export function frameOf(sweep: NumberSweep, task: Task, width: number, detail: ScoreDetail): SweepFrame {
  const most = Math.max(0, ...sweep.cuts.map(({ score }) => score));
  const scoreTicks = { figures: ticks(0, most, 2), bare: [], none: undefined }[detail];
  const left = EDGE + Math.max(0, ...(scoreTicks ?? []).map((tick) => tick.width));
  const middle = scoreTicks ? 80 : TOP;
  const floor = middle + (task === "regress" || !scoreTicks ? 72 : 52);
  const x = axisScale(sweep.low, sweep.high, left + 4, width - EDGE);
  return { width, height: floor + 18, left, middle, floor, x, y: axisScale(0, most || 1, middle, TOP), scoreTicks };
}

/** All of the sweep that stays still during a drag. */
export function drawSweep(sweep: NumberSweep, task: Task, frame: SweepFrame) {
  const { width, height, left, middle, floor, x, y, scoreTicks } = frame;
  const points = scoreTicks ? curveOf(sweep, frame) : [];
  return (
    <svg width={width} height={height} aria-hidden="true">
      <path class="rule" d={`M${left},${floor}H${width}${scoreTicks ? `M${left},${middle}H${width}` : ""}`} />
      {scoreTicks?.map(({ value, text }, index) => (
        <text key={index} x={left - 6} y={y(value) + 4} text-anchor="end">
          {text}
        </text>
      ))}
      {scoreTicks && (
        <>
          <polyline class="curve" points={points.join(" ")} />
          {sweep.cuts.length < 40 && <path class="curve stops" d={points.map((point) => `M${point}h0`).join("")} />}
        </>
      )}
      {sweep.bins.length > 0
        ? histogram({ bins: sweep.bins, from: x(sweep.low), to: x(sweep.high), top: middle + 4, floor })
        : Scatter({ marks: marksOf(sweep, task, frame), task, area: sweep.dots.length > 80 ? 18 : 40 })}
      {horizontalTicks(sweep.low, sweep.high, x, width, sweep.ticks).map((tick, index) => (
        <text key={index} x={tick.x} y={floor + 14} text-anchor="middle">
          {tick.text}
        </text>
      ))}
    </svg>
  );
}

/** The curve's points, without those that would fall on the one before. */
function curveOf({ cuts }: NumberSweep, frame: SweepFrame): string[] {
  const points = [];
  let [lastX, lastY] = [-Infinity, 0];
  for (const { threshold, score } of cuts) {
    const x = frame.x(threshold);
    const y = frame.y(score);
    if (x - lastX < 1 && Math.abs(y - lastY) < 1) continue;
    points.push(`${x.toFixed(1)},${y.toFixed(1)}`);
    lastX = x;
    lastY = y;
  }
  return points;
}

/** A number target stands at its own height, and each class in a lane. */
function marksOf({ dots, cuts }: NumberSweep, task: Task, { x, middle, floor }: SweepFrame): ScatterDot[] {
  const targets = [...new Set(dots.map(({ target }) => target))].sort((a, b) => a - b);
  const [top, bottom] = [middle + 5, floor - 4];
  if (task === "regress") {
    const share = axisScale(targets[0] ?? 0, targets.at(-1) ?? 0, 0, 1);
    return dots.map(({ value, target }) => ({ x: x(value), y: bottom - (bottom - top) * share(target), tone: 192 }));
  }
  const lanes = targets.length > MOST_LANES ? 1 : targets.length;
  // Rows that share one of a few values fan out, but never across a threshold.
  const places = [...new Set(dots.map(({ value }) => x(value)))];
  const clearance = (place: number) => Math.min(...cuts.map(({ threshold }) => Math.abs(x(threshold) - place)));
  const sideways =
    places.length > FEW_VALUES ? 0 : Math.min(MOST_SIDEWAYS, ...places.map((place) => clearance(place) / 2));
  return dots.map(({ value, target }, index) => {
    const aside = sideways * (2 * ((index * STRIDE.across) % 1) - 1);
    const lane = (lanes > 1 ? targets.indexOf(target) : 0) + 0.15 + 0.7 * ((index * STRIDE.down) % 1);
    return { x: x(value) + aside, y: top + ((bottom - top) * lane) / lanes, tone: target };
  });
}

function histogram(props: { bins: number[][]; from: number; to: number; top: number; floor: number }) {
  const { bins, from, to, top, floor } = props;
  const tallest = Math.max(...bins.map((counts) => counts.reduce((sum, count) => sum + count, 0)));
  const [width, unit] = [(to - from) / bins.length, (floor - top) / tallest];
  const across = (width * 0.9).toFixed(1);
  const paths = new Map<number, string>();
  bins.forEach((counts, bin) => {
    let base = floor;
    counts.forEach((count, index) => {
      if (count === 0) return;
      const bar = `${moveTo(from + bin * width, base)}h${across}v${(-count * unit).toFixed(2)}h-${across}z`;
      paths.set(index, (paths.get(index) ?? "") + bar);
      base -= count * unit;
    });
  });
  return (
    <g class="histogram">
      {[...paths].map(([index, path]) => (
        <path key={index} d={path} fill={classColour(index)} />
      ))}
    </g>
  );
}
