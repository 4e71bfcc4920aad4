// What the curves of scores share: their upright axis, and the places of their labels.
import { scaleLinear } from "d3-scale";
import { t } from "../../locales/say.ts";
import type { Task } from "../engine/types.ts";
import { ticks } from "./axis.ts";
import { textWidth } from "./text.ts";

export const CURVE_FONT = { size: 12.5 };
const LINE = 13;

/** `left` is the room that the marks need. */
export function scoreAxis(values: number[], task: Task, range: [number, number], mostMarks: number) {
  const y = scaleLinear([Math.min(...values), Math.max(...values)], range).nice(5);
  const [low = 0, high = 0] = y.domain();
  const factor = task === "classify" ? 100 : 1;
  const marks = ticks(low * factor, high * factor, Math.floor(mostMarks)).map(({ value, text }) => ({
    at: y(value / factor),
    text: task === "classify" ? t("percent", { number: text }) : text,
  }));
  return { y, marks, left: 6 + Math.max(0, ...marks.map(({ text }) => textWidth(text, CURVE_FONT))) };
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
