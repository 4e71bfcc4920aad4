// Dates and times of day in the words of one language.
import type { MomentStyle } from "../pkg/espalier.js";

const DATE = { day: "numeric", month: "short", year: "numeric" } as const;
const TIME = { hour: "2-digit", minute: "2-digit" } as const;
const PARTS: Record<MomentStyle, Intl.DateTimeFormatOptions> = {
  date: DATE,
  "date-and-time": { ...DATE, ...TIME },
  time: TIME,
  weekday: { weekday: "long" },
  month: { month: "long" },
  "month-and-year": { month: "short", year: "numeric" },
};

const formats = new Map<string, Intl.DateTimeFormat>();

/** `seconds` count from 1970 on a clock with no time zone. A time shows its seconds only if it has any. */
export function momentText(locale: string, seconds: number, style: MomentStyle): string {
  const hasSeconds = "minute" in PARTS[style] && seconds % 60 !== 0;
  const hasFraction = hasSeconds && seconds % 1 !== 0;
  const key = [locale, style, hasSeconds, hasFraction].join();
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(locale, {
      ...PARTS[style],
      ...(hasSeconds && { second: "2-digit" }),
      ...(hasFraction && { fractionalSecondDigits: 3 }),
      timeZone: "UTC",
    });
  formats.set(key, format);
  return format.format(Math.round(seconds * 1000));
}
