// What the curves of scores share: their upright axis with its grid, and the places of their labels.
import "./score-curve.css";
import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { t } from "../../locales/say.ts";
import type { Task } from "../engine/types.ts";
import { ticks } from "./axis.ts";
import { textWidth } from "./text.ts";
import { useSize } from "./useSize.ts";

export const CURVE_FONT = { size: 12.5 };
const LINE = 13;
const BOTTOM_MARGIN = 21;
const PIXELS_A_MARK = 40;

/** `ref` goes on the chart's box. `left` is the room that the marks need, and the labels stand below `floor`. */
export function useScoreAxis(values: number[], task: Task, top = 9) {
  const [ref, { width, height }] = useSize();
  const floor = height - BOTTOM_MARGIN;
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [floor - 5, top]).nice(5);
  const [low = 0, high = 0] = y.domain();
  const factor = task === "classify" ? 100 : 1;
  const marks = ticks(low * factor, high * factor, Math.floor(height / PIXELS_A_MARK)).map(({ value, text }) => ({
    at: y(value / factor),
    text: task === "classify" ? t("percent", { number: text }) : text,
  }));
  const left = 6 + Math.max(0, ...marks.map(({ text }) => textWidth(text, CURVE_FONT)));
  return { ref, width, height, floor, y, marks, left };
}

interface Props {
  axis: ReturnType<typeof useScoreAxis>;
  /** Where the grid ends. */
  right: number;
  label: string;
  behindGrid?: ComponentChildren;
  children: ComponentChildren;
  onPointerMove?: (event: MouseEvent) => void;
  /** The keyboard needs a control of its own. */
  onClick?: (event: MouseEvent) => void;
}

export function CurveChart({ axis, right, label, behindGrid, children, ...events }: Props) {
  const { width, height, marks, left } = axis;
  return (
    <svg width={width} height={height} role="img" aria-label={label} font-size={CURVE_FONT.size} {...events}>
      {behindGrid}
      {marks.map(({ at, text }) => (
        <g key={text} transform={`translate(0 ${at})`}>
          <line x1={left} x2={right} />
          <text x={left - 4} y={4} text-anchor="end">
            {text}
          </text>
        </g>
      ))}
      {children}
    </svg>
  );
}

/** Moves labels that would touch away from each other, and all off the axis at `floor`. */
export function spreadApart(levels: number[], floor: number): number[] {
  const downwards = [...levels.entries()].sort(([, a], [, b]) => a - b);
  const spread = [...levels];
  let above = -Infinity;
  for (const [place, [index, level]] of downwards.entries()) {
    above = Math.max(level, above + LINE);
    spread[index] = Math.min(above, floor - LINE * (levels.length - 1 - place));
  }
  return spread;
}
