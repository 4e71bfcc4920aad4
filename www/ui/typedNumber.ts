import { catalogue } from "../../locales/say.ts";

const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
/** A number input drops all marks but the first, so the later ones may be missing. */
const THOUSANDS = /^[-+]?[1-9]\d{0,2}([.,])\d{3}(\1?\d{3})*$/;

interface Expected {
  whole?: boolean;
  range?: { min: number; max: number };
}

/**
 * Reads a typed number, with either decimal mark. "50,000" could be fifty: it is fifty thousand where a whole number is
 * expected, or where that lies in the range and the language writes its decimals otherwise.
 */
export function typedNumber(typed: string, { whole, range }: Expected = {}): number | undefined {
  const text = typed.replace(/\s/g, "").replace("−", "-");
  const mark = text.match(THOUSANDS)?.[1];
  if (mark) {
    const large = Number(text.replaceAll(mark, ""));
    const isInRange = range && range.min <= large && large <= range.max;
    if (whole || (isInRange && mark !== catalogue().decimalMark)) return large;
  }
  const number = NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}
