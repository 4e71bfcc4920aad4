// What is written on a node and on the branch to it, and how much room that takes.
import { catalogue, type Message, say, t } from "../../locales/say.ts";
import type { Card } from "../engine/types.ts";
import { type Font, fitText, textWidth, wrapKeepingEnd, wrapText } from "../ui/text.ts";

/** A "so-far" node will split at a later step or by hand, a "ghost" was pruned away, and a "faint" one has no rows. */
export type Role = "split" | "leaf" | "so-far" | "ghost" | "faint";

export const TITLE = { size: 15, weight: 600, line: 18 };
export const COUNT = { size: 13, weight: 600, line: 17 };
export const FACT = { size: 12.5, line: 14 };
export const LABEL = { size: 13, weight: 500, line: 15 };
export const PAD = { x: 8, y: 5 };
export const BAR = { height: 9, room: 14 };
/** The room for a class's shape before its count, and the space after the count. */
export const CELL = { mark: 13, gap: 7 };

export const NARROWEST = 104;
export const USUAL_WIDTH = 204;
const ASIDE_GAP = 10;
/** Up to this many classes, a count of 0 is written too, so that each class keeps its place. */
const FEW_CLASSES = 3;

/** The same words can make a node narrow and tall, or wide and low. A "tapered" one is as wide as the leaves below it. */
export const FORMS = ["usual", "narrow", "low", "tapered"] as const;
/** A "bare" node leaves out its facts. */
export type Form = (typeof FORMS)[number] | "bare";

export interface Limits {
  form: Form;
  width: number;
  titleLines: number;
  labelLines: number;
}

export interface Face {
  card: Card;
  role: Role;
  width: number;
  height: number;
  title: string[];
  titleFont: typeof TITLE;
  /** The top of the bar, if there is one. */
  bar?: number;
  /** From the box's top centre to each count's left middle. */
  counts: { index: number; text: string; x: number; y: number }[];
  /** Facts that share the line of the counts, and where they end. */
  aside?: { text: string; x: number; y: number };
  facts: string[];
  label: string[];
  labelWidth: number;
  /** The room for dots. */
  pile?: { width: number; top: number; bottom: number };
}

/** A node where it stands now: `x` is its middle, and `y` its top. */
export interface Placed {
  spot: number;
  node: number;
  face: Face | undefined;
  x: number;
  y: number;
  /** Its branch's label stands above this: the top of its level, though a bin may stand lower. */
  labelY: number;
  width: number;
  height: number;
}

export function titleOf(card: Card, role: Role): string {
  if (role === "so-far") return t("drawing-so-far", { prediction: card.prediction });
  return say((role === "split" || role === "ghost" ? card.question : undefined) ?? card.prediction);
}

export function factsOf(card: Card, role: Role): string[] {
  const rows = t("rows", { count: card.rows });
  if (role === "faint") return [t("drawing-no-rows")];
  if (role === "ghost") return [rows];
  const numeric = card.counts.length === 0;
  const facts =
    role === "leaf"
      ? [card.record, numeric && rows, card.impurity, card.reason]
      : [numeric && role === "split" && t("drawing-mean", { mean: card.prediction }), rows, card.impurity];
  const byHand = card.byHand && role === "split" && t("drawing-by-hand");
  return [...facts, byHand].flatMap((fact) => (fact ? [say(fact)] : []));
}

export const widest = (texts: string[], font: Font) => Math.max(0, ...texts.map((text) => textWidth(text, font)));

export const cellWidth = (text: string) => CELL.mark + textWidth(text, COUNT) + CELL.gap;

/** Fills lines in order, each with as many items as fit. */
function pack<T>(items: T[], fits: (line: T[]) => boolean): T[][] {
  const lines: T[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else lines.push([item]);
  }
  return lines;
}

/** The least room in which no word of a node is broken or left out. */
function roomNeeded(card: Card, role: Role, title: string, { titleLines }: Limits): number {
  const most = USUAL_WIDTH - 2 * PAD.x;
  let room = Math.max(widest(title.split(/\s/, 100), TITLE), widest(factsOf(card, role), FACT));
  while (room < most && wrapText(title, room, TITLE, titleLines + 1).length > titleLines) room += 8;
  return Math.min(room, most);
}

export function labelOf(answer: Message | undefined, room: number, mostLines: number) {
  const label = answer === undefined ? [] : wrapText(say(answer), room, LABEL, mostLines);
  return { label, labelWidth: Math.ceil(widest(label, LABEL)) + 2 * PAD.x };
}

export function measureNumbers(card: Card, role: Role, text: string, limits: Limits): Face {
  const tapered = limits.form === "tapered";
  const room = Math.max(limits.width - 2 * PAD.x, tapered ? roomNeeded(card, role, text, limits) : 0);
  const plain = role === "ghost" || role === "faint";
  const title = wrapKeepingEnd(text, room, TITLE, limits.titleLines);

  const cells = (plain ? [] : card.counts).flatMap((count, index, all) =>
    count > 0 || all.length <= FEW_CLASSES ? [{ index, text: say(count) }] : [],
  );
  const lineWidth = (line: typeof cells) => line.reduce((sum, { text }) => sum + cellWidth(text), -CELL.gap);
  const countLines = pack(cells, (line) => lineWidth(line) <= room);

  const allFacts = limits.form === "bare" ? [] : factsOf(card, role);
  const beside = allFacts.slice(0, role === "leaf" ? 1 : undefined);
  const asideText = beside.join(" · ");
  const asideRoom = textWidth(asideText, FACT) + ASIDE_GAP;
  const shares = (limits.form === "low" || tapered) && countLines.length === 1 && lineWidth(cells) + asideRoom <= room;
  const extra = shares ? asideRoom : 0;
  const below = allFacts.slice(shares ? beside.length : 0);

  const least = Math.max(
    NARROWEST - 2 * PAD.x,
    widest(title, TITLE),
    ...countLines.map((line) => lineWidth(line) + extra),
  );
  const narrow = role === "leaf" && limits.form === "narrow";
  const factRoom = narrow ? Math.max(least, Math.min(room, widest(below, FACT))) : room;
  // A leaf's record has a line to itself.
  const ownLine = (line: string[]) => line[0] === say(card.record) && card.counts.length > 0;
  const factLines = pack(below, (line) => !ownLine(line) && textWidth(line.join(" · "), FACT) <= factRoom);
  const facts = factLines.map((line) => fitText(line.join(" · "), room, FACT));
  const width = Math.ceil(Math.max(least, widest(facts, FACT))) + 2 * PAD.x;

  const belowTitle = PAD.y + title.length * TITLE.line;
  const countsTop = belowTitle + (plain ? 0 : BAR.room);
  const counts = countLines.flatMap((line, row) => {
    let x = -(lineWidth(line) + extra) / 2;
    return line.map((cell) => {
      x += cellWidth(cell.text);
      return { ...cell, x: x - cellWidth(cell.text), y: countsTop + (row + 0.5) * COUNT.line };
    });
  });
  const aside = { text: asideText, x: (lineWidth(cells) + extra) / 2, y: countsTop + COUNT.line / 2 };

  const labelRoom = tapered
    ? Math.max(width, 130)
    : Math.min(room, Math.max(width, limits.form === "narrow" ? 130 : 180));
  return {
    card,
    role,
    width,
    height: countsTop + countLines.length * COUNT.line + facts.length * FACT.line + PAD.y + 1,
    title,
    titleFont: TITLE,
    bar: plain ? undefined : belowTitle + 3,
    counts,
    aside: shares ? aside : undefined,
    facts,
    ...labelOf(card.branch?.brief ?? card.answer, labelRoom, limits.labelLines),
  };
}

const faces = new WeakMap<Card, Map<string, Face>>();

/** Resizing the window asks for a new face at every width. */
const MOST_FACES = 64;

/** The same card and `inputs` give the same object, so a node that has not changed is not rendered again. */
export function faceOf(card: Card, inputs: unknown[], measure: () => Face): Face {
  const known = faces.get(card) ?? new Map<string, Face>();
  const key = `${catalogue().locale} ${inputs.join()}`;
  const face = known.get(key) ?? measure();
  if (known.size > MOST_FACES) known.clear();
  faces.set(card, known.set(key, face));
  return face;
}

export const labelHeight = (lines: number) => (lines === 0 ? 0 : lines * LABEL.line + 5);
