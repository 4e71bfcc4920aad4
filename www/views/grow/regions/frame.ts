import { say } from "../../../../locales/say.ts";
import type { Axis, Region, RegionsView } from "../../../engine/types.ts";
import { axisScale, horizontalTicks, TICK_FONT, ticks } from "../../../ui/axis.ts";
import { fitText, textWidth } from "../../../ui/text.ts";
import type { Size } from "../../../ui/useSize.ts";

export interface Label {
  at: number;
  text: string;
}

export interface Frame {
  x: (value: number) => number;
  y: (value: number) => number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  across: Label[];
  up: Label[];
}

const LINE = 14;

/** As many of the categories' names as have `least` room each. */
function categoryLabels(axis: Axis, place: (value: number) => number, least: number, widest?: number): Label[] {
  const band = Math.abs(place(1) - place(0));
  const every = Math.ceil(least / band);
  return axis.categories.flatMap((name, index) =>
    index % every ? [] : [{ at: place(index + 0.5), text: fitText(say(name), widest ?? band * every - 4, TICK_FONT) }],
  );
}

export function frameOf({ x: xAxis, y: yAxis }: RegionsView, { width, height }: Size): Frame {
  const [top, bottom, right] = [5, height - LINE - 3, width - 2];
  const y = axisScale(yAxis.low, yAxis.high, bottom, top);
  const up =
    yAxis.categories.length > 0
      ? categoryLabels(yAxis, y, LINE, width / 4)
      : ticks(yAxis.low, yAxis.high, height / 45).map(({ value, text }) => ({ at: y(value), text }));
  const left = 8 + Math.max(0, ...up.map(({ text }) => textWidth(text, TICK_FONT)));
  const x = axisScale(xAxis.low, xAxis.high, left, right);
  const across =
    xAxis.categories.length > 0
      ? categoryLabels(xAxis, x, 36)
      : horizontalTicks(xAxis.low, xAxis.high, x, width).map((tick) => ({ at: tick.x, text: tick.text }));
  return { x, y, left, right, top, bottom, across, up };
}

/** A step of the staircase stands for the whole strip above and below it. */
export function boxOf(region: Region, frame: Frame, staircase: boolean) {
  const [bottom, top] = staircase ? [frame.bottom, frame.top] : [frame.y(region.y[0]), frame.y(region.y[1])];
  return { left: frame.x(region.x[0]), right: frame.x(region.x[1]), top, bottom };
}
