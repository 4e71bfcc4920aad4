// An axis that holds for any two finite numbers, however far apart or close.

import { scaleLinear } from "d3-scale";
import { exact, type Message, say } from "../../locales/say.ts";
import { textWidth } from "./text.ts";

export const TICK_FONT = { size: 12 };

/** Gives the place of a value between `from` and `to`. */
export function axisScale(low: number, high: number, from: number, to: number): (value: number) => number {
  const unit = Number.isFinite(high - low) ? 1 : 0.5;
  const span = high * unit - low * unit;
  return (value) => from + (to - from) * (span > 0 ? (value * unit - low * unit) / span : 0.5);
}

export interface AxisTick {
  value: number;
  text: string;
  width: number;
}

interface Span {
  low: number;
  high: number;
  ticks?: { value: number; label: Message }[];
}

function tick(value: number, digits: number): AxisTick {
  const rounded = Number(value.toPrecision(digits));
  const short = Number.isFinite(rounded) ? rounded : value;
  const isLong = short !== 0 && (Math.abs(short) >= 1e7 || Math.abs(short) < 1e-4);
  const text = say(exact((isLong ? short.toExponential() : String(short)).replace("e+", "e")));
  return { value, text, width: textWidth(text, TICK_FONT) };
}

/** About `count` round values, or the two ends where no round value lies between them. */
export function ticks(low: number, high: number, count: number): AxisTick[] {
  const round = scaleLinear([low, high], [0, 1]).ticks(Math.max(2, count));
  const inside = new Set(round.filter((value) => value >= low && value <= high));
  const values = [...(inside.size > 1 ? inside : new Set([low, high]))];
  const rounded = values.map((value) => tick(value, inside.size > 1 ? 14 : 4));
  const distinct = new Set(rounded.map(({ text }) => text)).size === values.length;
  return distinct ? rounded : values.map((value) => tick(value, 17));
}

/** The engine's own ticks where it gives any, as it does for dates and times. Otherwise round numbers. */
export function axisTicks({ low, high, ticks: given }: Span, count: number): AxisTick[] {
  if (!given?.length) return ticks(low, high, count);
  return given.map(({ value, label }) => ({ value, text: say(label), width: textWidth(say(label), TICK_FONT) }));
}

/** Evenly spaced ticks for a horizontal axis, each with the middle of a label that stays within `width` and clear of the next. */
export function horizontalTicks(
  low: number,
  high: number,
  place: (value: number) => number,
  width: number,
  given?: Span["ticks"],
) {
  const all = axisTicks({ low, high, ticks: given }, Math.min(8, width / 70)).map((one) => ({
    ...one,
    x: Math.max(one.width / 2, Math.min(width - one.width / 2, place(one.value))),
  }));
  for (let every = 1; ; every++) {
    const kept = all.filter((_, index) => index % every === 0);
    const isClear = kept.every((one, index) => {
      const next = kept[index + 1];
      return !next || next.x - one.x >= (one.width + next.width) / 2 + 8;
    });
    if (isClear) return kept;
  }
}
