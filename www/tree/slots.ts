// The room that the layout keeps for a node: what its card needs or, before its card has come, what any card could.
import type { TreeView } from "../engine/types.ts";
import { figure } from "../ui/text.ts";
import {
  BAR,
  CELL,
  COUNT,
  cellWidth,
  FACT,
  type Face,
  type Form,
  faceOf,
  type Limits,
  labelHeight,
  PAD,
  TITLE,
} from "./face.ts";

export interface Slot {
  width: number;
  height: number;
  label: number;
}

const MANY_CLASSES = 8;
const CARDS_SAMPLED = 32;

const tightLimits = new WeakMap<TreeView, Limits>();

/** A card that comes late must fit the room that was kept for it, which goes by the cards that came first. */
export function limitsOf(tree: TreeView, cardAtHand: boolean, form: Form = "usual"): Limits {
  const wide = tree.classes.length > MANY_CLASSES || form === "low";
  const loose = { form, width: wide ? 290 : 204, titleLines: 3, labelLines: 3 };
  if (cardAtHand) return loose;
  let limits = tightLimits.get(tree);
  if (!limits) {
    const faces = tree.cards.slice(0, CARDS_SAMPLED).map((card) => faceOf(card, "split", limitsOf(tree, true)));
    limits = {
      form: "usual",
      width: Math.min(204, Math.max(148, ...faces.map((face) => slotOfFace(face).width + 4))),
      titleLines: faces.some(({ title }) => title.length > 1) ? 2 : 1,
      labelLines: faces.some(({ label }) => label.length > 1) ? 2 : 1,
    };
    tightLimits.set(tree, limits);
  }
  return limits;
}

export function slotOfFace({ width, height, label, labelWidth }: Face): Slot {
  return { width: Math.max(width, labelWidth), height, label: labelHeight(label.length) };
}

/** Gives the slot for a node of so many rows. */
export function roomySlots(tree: TreeView): (rows: number, leaf: boolean) => Slot {
  const slots = new Map<number, Slot>();
  return (rows, leaf) => {
    // Past one row for each class, only the number of digits matters.
    const most = rows < tree.classes.length ? rows : 10 ** String(rows).length - 1;
    const key = leaf ? -most - 1 : most;
    let slot = slots.get(key);
    if (!slot) {
      const { width, titleLines, labelLines } = limitsOf(tree, false);
      const perLine = Math.floor((width - 2 * PAD.x + CELL.gap) / cellWidth(figure(most).replace(/\d/g, "4")));
      const countLines = Math.ceil(Math.min(tree.classes.length, Math.max(most, 3)) / perLine);
      const factLines = (leaf ? 3 : 2) + (countLines ? 0 : 1);
      const text = titleLines * TITLE.line + countLines * COUNT.line + factLines * FACT.line;
      slot = { width, height: text + BAR.room + 2 * PAD.y, label: labelHeight(labelLines) };
      slots.set(key, slot);
    }
    return slot;
  };
}
