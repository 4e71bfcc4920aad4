// SVG text neither wraps nor clips, so it is measured and cut to size.
import { exact, say } from "../../locales/say.ts";

export const FONT_FAMILY = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, Arial, sans-serif';

export interface Font {
  size: number;
  weight?: number;
}

/** No box is wide enough for more, and a cell can be a megabyte long. */
const MOST_CHARACTERS = 400;
const LONGEST_LINE = 70;
const MOST_REMEMBERED = 20_000;

const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const widths = new Map<string, number>();
let currentWeight = 0;

export function textWidth(text: string, { size, weight = 400 }: Font): number {
  const key = `${weight} ${text.slice(0, MOST_CHARACTERS)}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size > MOST_REMEMBERED) widths.clear();
    if (weight !== currentWeight) context.font = `${weight} 100px ${FONT_FAMILY}`;
    currentWeight = weight;
    width = context.measureText(text.slice(0, MOST_CHARACTERS)).width / 100;
    widths.set(key, width);
  }
  return width * size;
}

/** The longest start of the text that fits, with `ending` after it. */
function longestStart(text: string, width: number, font: Font, ending = ""): string {
  const characters = [...text.slice(0, MOST_CHARACTERS)];
  let [low, high] = [0, characters.length];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (textWidth(characters.slice(0, middle).join("") + ending, font) <= width) low = middle;
    else high = middle - 1;
  }
  return characters.slice(0, low).join("");
}

export function fitText(text: string, width: number, font: Font): string {
  return textWidth(text, font) <= width ? text : `${longestStart(text, width, font, "…").trimEnd()}…`;
}

/** After a space or a joining mark, or beside a Chinese character, but never before a closing mark or after an opening one. */
const BREAK = /(?<=[ _/-])|(?<=[\p{sc=Han}、，：；）])(?![、，。：；？！）”?)])|(?<![（“(])(?=\p{sc=Han})/gu;

/** The text up to its last place for a break, given the character that follows it. */
function lastBreak(text: string, next: string): string | undefined {
  const places = [...(text + next).matchAll(BREAK)].map(({ index }) => index);
  const place = places.findLast((at) => at > 3 && at <= text.length);
  return place === undefined ? undefined : text.slice(0, place);
}

/** A word of one or two letters gets a line to itself only if that keeps the next word whole. */
function shortWord(text: string, width: number, font: Font): string | undefined {
  const [, word, next = ""] = text.match(/^(\p{L}{1,2} )(\S+)/u) ?? [];
  return textWidth(next, font) <= width ? word : undefined;
}

/** The last line is cut short if need be. */
export function wrapText(text: string, width: number, font: Font, mostLines: number): string[] {
  const lines = [];
  let rest = text.slice(0, MOST_CHARACTERS).replace(/[^\S\u00a0\u202f]+/g, " ");
  while (lines.length < mostLines - 1 && textWidth(rest, font) > width) {
    const start = longestStart(rest, width, font);
    const next = rest.charAt(start.length);
    const words = next === " " ? start : (lastBreak(start, next) ?? shortWord(rest, width, font) ?? start);
    // A sign stays with its number.
    const line = words.replace(/(?<=.) [≤<≥>] ?$/, " ");
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  }
  return [...lines, fitText(rest, width, font)];
}

/** The same, but what is left out is the start of the last line. A question's end says what is asked. */
export function wrapKeepingEnd(text: string, width: number, font: Font, mostLines: number): string[] {
  const lines = wrapText(text, width, font, mostLines + 1);
  if (lines.length <= mostLines) return lines;
  const end = [...text.slice(-LONGEST_LINE).replace(/\s+/g, " ")];
  while (end.length > 1 && textWidth(`…${end.join("")}`, font) > width) end.shift();
  return [...lines.slice(0, mostLines - 1), `…${end.join("").replace(/^\S{0,8} /, "")}`];
}

/** The start of a text that may be a megabyte long. */
export const clip = (text: string, most = 100) => (text.length > most ? `${text.slice(0, most)}…` : text);

const plain = new Intl.NumberFormat("en", { maximumSignificantDigits: 7, useGrouping: false });

/** A number for an axis, where there is little room. */
export const brief = (value: number) =>
  say(
    exact(
      value !== 0 && (Math.abs(value) >= 1e7 || Math.abs(value) < 1e-4) ? value.toExponential(1) : plain.format(value),
    ),
  );

/** No line ends between a sign and its number. */
export const keepingSigns = (text: string) => text.replace(/([≤<≥>]) /g, "$1\u00a0");
