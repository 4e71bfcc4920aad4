// The nodes of the Dots look: a question in a pill, or a bin with room for a pile of dots above its words.
import { catalogue, say, t } from "../../../locales/say.ts";
import type { Card } from "../../engine/types.ts";
import { type Font, wrapKeepingEnd, wrapText } from "../../ui/text.ts";
import { type Face, labelOf, PAD, type Role, TITLE, widest } from "../face.ts";

export const RECORD = { size: 13, line: 16 };
const SMALL_TITLE = { size: 13, weight: 600, line: 16 };
const PILL = { x: 12, y: 6 };
const PACKED_PILL = { x: 8, y: 3 };
/** Under a pile of numbers stand the ends of its axis. */
export const AXIS_ROOM = 17;
const LEAST_PILE = 30;
const WIDEST_WORD = 140;
const WIDEST_QUESTION = 300;

/** How large the bins of a layout are. One grows where its words need more. */
export interface Bins {
  width: number;
  height: number;
  /** They all stand on the lowest level. */
  grounded?: boolean;
  /** Where room is short, the titles get smaller, then the records go, and then all the bins' words. */
  saving?: "type" | "records" | "words";
}

export interface DotsWords {
  title: string;
  record: string;
}

export interface DotsLimits extends Bins {
  questionWidth: number;
  /** The layout has kept a fixed room for the node, which its words must fit. */
  fixed: boolean;
}

const worded = new WeakMap<Card, Map<string, DotsWords>>();

/** They are kept, since a node is measured at several sizes for each step. */
export function dotsWords(card: Card, role: Role): DotsWords {
  const [known, key] = [worded.get(card) ?? new Map<string, DotsWords>(), `${catalogue().locale} ${role}`];
  const words = known.get(key) ?? word(card, role);
  worded.set(card, known.set(key, words));
  return words;
}

function word(card: Card, role: Role): DotsWords {
  const numeric = card.counts.length === 0;
  const { prediction } = card;
  if (role === "split") return { title: say(card.wholeQuestion), record: card.byHand ? t("drawing-by-hand") : "" };
  if (role === "ghost") return { title: say(card.wholeQuestion ?? prediction), record: "" };
  return {
    title: role === "so-far" ? t("drawing-so-far", { prediction }) : say(prediction),
    record: numeric && role !== "faint" ? t("drawing-mean-of-rows", { rows: card.rows }) : say(card.record),
  };
}

export const isBin = (role: Role) => role === "leaf" || role === "so-far";

/** Once the records have gone, the questions stand close too. */
export const isPacked = (bins: Bins | undefined) => bins?.saving === "records" || bins?.saving === "words";

const fontOf = ({ saving }: Bins) => (saving ? SMALL_TITLE : TITLE);

const widestWord = (text: string, font: Font) => Math.min(WIDEST_WORD, widest(text.split(/(?<=[\s_/-])/, 100), font));

function measurePill({ title: text, record }: DotsWords, limits: DotsLimits) {
  const [{ questionWidth, fixed }, font] = [limits, fontOf(limits)];
  const pad = isPacked(limits) ? PACKED_PILL : PILL;
  const lines = fixed ? 2 : 3;
  let room = Math.max(questionWidth - 2 * pad.x, fixed ? 0 : widestWord(text, font));
  while (!fixed && room < WIDEST_QUESTION && wrapText(text, room, font, lines + 1).length > lines) room += 16;
  const title = wrapKeepingEnd(text, room, font, lines);
  const facts = record && !fixed ? [record] : [];
  return {
    title,
    facts,
    width: Math.ceil(Math.max(widest(title, font), widest(facts, RECORD))) + 2 * pad.x,
    height: title.length * font.line + facts.length * RECORD.line + 2 * pad.y,
  };
}

function measureBin(words: DotsWords, numeric: boolean, limits: DotsLimits) {
  const [{ fixed, saving }, font] = [limits, fontOf(limits)];
  const text = saving === "words" ? "" : words.title;
  const width = fixed ? limits.width : Math.max(limits.width, Math.ceil(widestWord(text, font)) + PAD.x);
  const title = text ? wrapKeepingEnd(text, width - PAD.x, font, fixed ? 2 : 4) : [];
  const facts = isPacked(limits) ? [] : wrapText(words.record, width - PAD.x, RECORD, fixed ? 1 : 2);
  const below = title.length * font.line + facts.length * RECORD.line + 2 * PAD.y + (numeric ? AXIS_ROOM : 0);
  const height = fixed ? limits.height : Math.max(limits.height, PAD.x + LEAST_PILE + below);
  return { title, facts, width, height, pile: { width: width - 2 * PAD.x, top: PAD.x, bottom: height - below } };
}

export function measureDots(card: Card, role: Role, words: DotsWords, limits: DotsLimits): Face {
  const box = isBin(role) ? measureBin(words, card.counts.length === 0, limits) : measurePill(words, limits);
  const room = limits.fixed ? limits.width : Math.max(box.width, 96);
  const label = labelOf(card.branch?.reply ?? card.answer, room - 2 * PAD.x, limits.fixed ? 1 : 3);
  return { card, role, counts: [], titleFont: fontOf(limits), ...box, ...label };
}
