// Which face a node shows, given the step, the look and any trial.
import { type Message, say, t } from "../../locales/say.ts";
import { type Card, NodeKind, type TableView, type TreeView } from "../engine/types.ts";
import type { CardOf } from "../state/cards.ts";
import type { Look } from "../state/look.ts";
import type { Preview } from "../state/pointers.ts";
import { isSplit } from "../state/shape.ts";
import { withShortNames } from "../ui/names.ts";
import { type Bins, dotsWords, isBin, measureDots } from "./dots/face.ts";
import { FIXED_QUESTION } from "./dots/ground.ts";
import { type Face, type Form, faceOf, measureNumbers, type Role, titleOf } from "./face.ts";
import { SIDE_GAP } from "./scales.ts";
import { limitsOf, taperedLimits } from "./slots.ts";

const USUAL_QUESTION = 200;
/** Above a row of bins, a question is as wide as those under it, up to this. */
const OVER_BINS = 520;

export interface Facing {
  tree: TreeView;
  table: TableView;
  step: number;
  look?: Look;
  presenting?: boolean;
  isMember?: boolean;
  form?: Form;
  /** Given in the Dots look. */
  bins?: Bins;
  /** By node, what the bins say of held-out rows. */
  records?: ReadonlyMap<number, Message>;
  preview?: Preview;
  /** Where bins stand in a row, how many of them are under each node. */
  ends?: ReadonlyMap<number, number>;
}

export function roleOf({ tree, step, preview, records }: Facing, node: number): Role {
  const { kind, rows, step: own } = tree.outline;
  if (node >= kind.length) return "so-far";
  if (node === preview?.node || isSplit(tree, node, step)) return "split";
  if (kind[node] === NodeKind.Ghost) return "ghost";
  // C4.5 keeps an empty branch as a leaf, in which only held-out rows can land.
  if (kind[node] === NodeKind.Faint || (rows[node] === 0 && !records)) return "faint";
  return own[node] === 0 ? "leaf" : "so-far";
}

function dotsFace({ tree, table, records, ends }: Facing, bins: Bins, node: number, card: Card, role: Role): Face {
  const heldOut = records && isBin(role) ? say(records.get(node)) || t("drawing-no-rows") : undefined;
  const fixed = node >= tree.cards.length && node < tree.outline.kind.length;
  const below = bins.grounded ? (ends?.get(node) ?? 1) * (bins.width + SIDE_GAP) - SIDE_GAP : 0;
  const questionWidth = fixed ? FIXED_QUESTION.width : below ? Math.min(OVER_BINS, below) : USUAL_QUESTION;
  const size = isBin(role) ? [bins.width, bins.height, heldOut] : [questionWidth];
  return faceOf(card, ["dots", role, bins.saving, ...size], () => {
    const { title, record } = dotsWords(card, role);
    const words = { title: withShortNames(table, title), record: heldOut ?? record };
    return measureDots(card, role, words, { ...bins, questionWidth, fixed });
  });
}

/** Nothing while the node's card is on its way. */
export function faceAt(input: Facing, node: number, cardOf: CardOf): Face | undefined {
  const { tree, table, preview, bins } = input;
  const own = preview?.children[node - tree.outline.kind.length] ?? cardOf(node);
  if (!own) return undefined;
  const card =
    node === preview?.node ? { ...own, question: preview.question, wholeQuestion: preview.wholeQuestion } : own;
  const role = roleOf(input, node) === "leaf" && card.open ? "so-far" : roleOf(input, node);
  if (bins) return dotsFace(input, bins, node, card, role);
  const isAtHand = node < tree.cards.length;
  const limits =
    isAtHand && input.form === "tapered" ? taperedLimits(tree, node) : limitsOf(tree, isAtHand, input.form);
  return faceOf(card, [role, limits.form, limits.width], () =>
    measureNumbers(card, role, withShortNames(table, titleOf(card, role)), limits),
  );
}
