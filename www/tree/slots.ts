// The room that the layout keeps for a node: what its card needs or, before its card has come, what any card could.
import { say } from "../../locales/say.ts";
import type { TreeView } from "../engine/types.ts";
import { at } from "../state/shape.ts";
import {
  BAR,
  CELL,
  COUNT,
  cellWidth,
  FACT,
  type Face,
  type Form,
  type Limits,
  labelHeight,
  measureNumbers,
  NARROWEST,
  PAD,
  TITLE,
  titleOf,
  USUAL_WIDTH,
} from "./face.ts";

export interface Slot {
  width: number;
  height: number;
  label: number;
}

const WIDEST = 460;
const MANY_CLASSES = 8;
const CARDS_SAMPLED = 32;

const tightLimits = new WeakMap<TreeView, Limits>();

/** A big tree's cards are fetched after its layout, so they must fit a size that goes by its first cards. */
export function limitsOf(tree: TreeView, cardAtHand: boolean, form: Form = "usual"): Limits {
  const wide = tree.classes.length > MANY_CLASSES || form === "low";
  const loose = { form, width: wide ? 290 : USUAL_WIDTH, titleLines: 3, labelLines: 3 };
  if (cardAtHand) return loose;
  let limits = tightLimits.get(tree);
  if (!limits) {
    const faces = tree.cards
      .slice(0, CARDS_SAMPLED)
      .map((card) => measureNumbers(card, "split", titleOf(card, "split"), limitsOf(tree, true)));
    limits = {
      form: "usual",
      width: Math.min(USUAL_WIDTH, Math.max(148, ...faces.map((face) => slotOfFace(face).width + 4))),
      titleLines: faces.some(({ title }) => title.length > 1) ? 2 : 1,
      labelLines: faces.some(({ label }) => label.length > 1) ? 2 : 1,
    };
    tightLimits.set(tree, limits);
  }
  return limits;
}

const leafCounts = new WeakMap<TreeView, number[]>();

export function taperedLimits(tree: TreeView, node: number): Limits {
  let leaves = leafCounts.get(tree);
  if (!leaves) {
    const { parent } = tree.outline;
    leaves = Array<number>(parent.length).fill(0);
    for (let one = parent.length - 1; one > 0; one--) {
      leaves[at(parent, one)] = at(leaves, at(parent, one)) + (at(leaves, one) || 1);
    }
    leafCounts.set(tree, leaves);
  }
  return { ...limitsOf(tree, true, "tapered"), width: Math.min(WIDEST, (NARROWEST + 6) * (leaves[node] || 1)) };
}

export function slotOfFace({ width, height, label, labelWidth }: Face): Slot {
  return { width: Math.max(width, labelWidth), height, label: labelHeight(label.length) };
}

/** Gives the slot for a node of so many rows. */
export function roomySlots(tree: TreeView): (rows: number, leaf: boolean) => Slot {
  const slots: Slot[] = [];
  const classes = tree.classes.length;
  return (rows, leaf) => {
    // Past one row for each class, only the number of digits matters.
    let digits = 1;
    for (let next = 10; next <= rows; next *= 10) digits++;
    const key = 2 * (rows < classes ? rows : classes + digits) + (leaf ? 1 : 0);
    let slot = slots[key];
    if (!slot) {
      const most = rows < classes ? rows : 10 ** digits - 1;
      const { width, titleLines, labelLines } = limitsOf(tree, false);
      const perLine = Math.floor((width - 2 * PAD.x + CELL.gap) / cellWidth(say(most).replace(/\d/g, "4")));
      const countLines = Math.ceil(Math.min(classes, Math.max(most, 3)) / perLine);
      const factLines = (leaf ? 3 : 2) + (countLines ? 0 : 1);
      const text = titleLines * TITLE.line + countLines * COUNT.line + factLines * FACT.line;
      slot = { width, height: text + BAR.room + 2 * PAD.y, label: labelHeight(labelLines) };
      slots[key] = slot;
    }
    return slot;
  };
}
