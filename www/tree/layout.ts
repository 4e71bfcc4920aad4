// The part of a tree that shows at one step, laid out. Its nodes are listed level by level, and called spots.

import { NodeKind } from "../engine/types.ts";
import type { CardOf } from "../state/cards.ts";
import { at, isSplit, NONE, shapeOf } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { isBin, isPacked } from "./dots/face.ts";
import { endsBelow, FIXED_QUESTION, tidyGrounded } from "./dots/ground.ts";
import { labelHeight } from "./face.ts";
import { type Facing, faceAt, roleOf } from "./faceAt.ts";
import { inset, largestScale, readableScale, SIDE_GAP } from "./scales.ts";
import { roomySlots, slotOfFace } from "./slots.ts";
import { tidy } from "./tidy.ts";

/** A layout with no more nodes than this is always drawn whole. */
export const DRAWN_WHOLE = 100;

const LEVEL_GAP = { packed: 7, least: 15, usual: 46, most: 64 };
/** More branches than this from one node need more height to be told apart. */
const FANNED = 3;
const FAN_ROOM = 26;
const MOST_WITH_GHOSTS = 40;
const MOST_WIDENING = 1.5;

export interface LayoutInput extends Facing {
  collapsed?: ReadonlySet<number>;
  /** The place that it should fill. */
  room?: Size;
  /** It takes as little room as it can. */
  tight?: boolean;
}

export interface Level {
  start: number;
  end: number;
  /** The height of its tallest branch label, which stands above `top`. */
  label: number;
  /** More room above the labels, for many branches from one node. */
  fan: number;
  top: number;
  height: number;
}

export interface Layout extends LayoutInput {
  /** By spot. The children of a preview are numbered on from the tree's last node. */
  node: Int32Array;
  parent: Int32Array;
  level: Int32Array;
  width: Float32Array;
  x: Float64Array;
  /** The place in depth-first order. */
  order: Int32Array;
  /** By node. */
  spotOf: Int32Array;
  /** By spot: it stands on the lowest level, whatever its own. */
  grounded?: boolean[];
  levels: Level[];
  left: number;
  right: number;
  bottom: number;
  /** It has too many nodes to draw at once. */
  big: boolean;
  /** It was laid out for a later step, so some of its spots have yet to show. */
  ahead?: boolean;
}

/** Whether the spot shows at the layout's step. */
export function shows({ tree, step, ahead, node, parent }: Layout, spot: number): boolean {
  const isTried = at(node, spot) >= tree.outline.kind.length;
  return !ahead || spot === 0 || isTried || isSplit(tree, at(node, at(parent, spot)), step);
}

export function rowsAt({ tree, preview }: LayoutInput, node: number): number {
  return tree.outline.rows[node] ?? preview?.children[node - tree.outline.rows.length]?.rows ?? 0;
}

export function toneAt({ tree, preview }: LayoutInput, node: number): number {
  return tree.outline.tone[node] ?? preview?.children[node - tree.outline.tone.length]?.tone ?? 0;
}

export const levelOf = (layout: Layout, spot: number) => layout.levels[at(layout.level, spot)] as Level;

export const topOf = (layout: Layout, spot: number) =>
  (layout.grounded?.[spot] ? (layout.levels.at(-1) as Level) : levelOf(layout, spot)).top;

function listSpots({ tree, step, collapsed, preview }: LayoutInput) {
  const { firstChild, nextSibling } = shapeOf(tree);
  const { kind } = tree.outline;
  const most = kind.length + (preview?.children.length ?? 0);
  const [node, parent, level] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)];
  let count = 1;
  const add = (child: number, above: number) => {
    node[count] = child;
    parent[count] = above;
    level[count++] = at(level, above) + 1;
  };
  // Nodes that were pruned away, the ghosts, show under the finished tree.
  // Where they would crowd it out, only the first of them do.
  const ghosts = step >= tree.steps;
  const allGhosts = ghosts && kind.length <= MOST_WITH_GHOSTS;
  for (let spot = 0; spot < count; spot++) {
    const own = at(node, spot);
    if (own === preview?.node) {
      for (let child = kind.length; child < most; child++) add(child, spot);
    } else if (own < kind.length && !collapsed?.has(own)) {
      const open =
        isSplit(tree, own, step) ||
        (at(tree.outline.step, own) === 0 && (kind[own] === NodeKind.Ghost ? allGhosts : ghosts));
      for (let child = open ? at(firstChild, own) : NONE; child !== NONE; child = at(nextSibling, child))
        add(child, spot);
    }
  }
  return { node: node.subarray(0, count), parent: parent.subarray(0, count), level: level.subarray(0, count), most };
}

function depthFirst(parent: Int32Array): Int32Array {
  const size = new Int32Array(parent.length).fill(1);
  for (let spot = parent.length - 1; spot > 0; spot--)
    size[at(parent, spot)] = at(size, at(parent, spot)) + at(size, spot);
  const order = new Int32Array(parent.length);
  for (let spot = 1; spot < parent.length; spot++) {
    const eldest = spot === 1 || parent[spot - 1] !== parent[spot];
    order[spot] = eldest ? at(order, at(parent, spot)) + 1 : at(order, spot - 1) + at(size, spot - 1);
  }
  return order;
}

function edgesOf(x: Float64Array, width: Float32Array) {
  let [left, right] = [0, 0];
  for (let spot = 0; spot < x.length; spot++) {
    left = Math.min(left, at(x, spot) - at(width, spot) / 2);
    right = Math.max(right, at(x, spot) + at(width, spot) / 2);
  }
  return { left, right };
}

/** Sets the levels one below another. The tree uses the room's spare height or width. */
function spread(levels: Level[], x: Float64Array, width: Float32Array, room: Size | undefined, input: LayoutInput) {
  const readable = readableScale(input);
  const { left, right } = edgesOf(x, width);
  const solid = levels.reduce((sum, level) => sum + level.fan + level.label + level.height, 0);
  const gaps = Math.max(1, levels.length - 1);
  const least = isPacked(input.bins) ? LEVEL_GAP.packed : LEVEL_GAP.least;
  let gap = input.tight ? least : LEVEL_GAP.usual;
  if (room && !input.tight) {
    const tight = solid + gaps * least;
    const scale = Math.min(largestScale(room, input), room.width / (right - left), room.height / tight);
    gap = Math.min(scale >= readable ? LEVEL_GAP.most : LEVEL_GAP.usual, (room.height / scale - solid) / gaps);
    // Bins in a row are sized to fill the width themselves.
    const widening = Math.max(
      1,
      Math.min(
        input.bins?.grounded ? 1 : MOST_WIDENING,
        (0.86 * room.width) / Math.max(scale, readable) / (right - left),
      ),
    );
    for (let spot = 0; spot < x.length; spot++) x[spot] = widening * at(x, spot);
  }
  let bottom = -gap;
  for (const level of levels) {
    level.top = bottom + gap + level.fan + level.label;
    bottom = level.top + level.height;
  }
  return { ...edgesOf(x, width), bottom };
}

export function buildLayout(input: LayoutInput): Layout {
  const { tree, room, bins } = input;
  const { node, parent, level, most } = listSpots(input);
  const holdsDots = (spot: number) => isBin(roleOf(input, at(node, spot)));
  // A leaf with ghosts under it must stay above them.
  const canGround = bins?.grounded && !node.some((own) => tree.outline.kind[own] === NodeKind.Ghost);
  const grounded = canGround ? Array.from(node, (_, spot) => holdsDots(spot)) : undefined;
  const facing = { ...input, ends: bins?.grounded ? endsBelow(node, parent) : undefined };
  const roomy = roomySlots(tree);
  const fixedSlot = (spot: number, own: number) =>
    bins
      ? { ...(holdsDots(spot) ? bins : FIXED_QUESTION), label: labelHeight(1) }
      : roomy(tree.outline.rows[own] ?? previewRows, tree.outline.step[own] === 0);
  const previewRows = rowsAt(input, input.preview?.node ?? 0);
  const atHand: CardOf = (own) => tree.cards[own];
  const spotOf = new Int32Array(most).fill(NONE);
  const width = new Float32Array(node.length);
  const levels: Level[] = [];
  const labelWidths: number[] = [];
  let [real, tallestBin] = [0, 0];

  for (let spot = 0; spot < node.length; spot++) {
    const own = at(node, spot);
    // A preview's children keep one size, so that the tree holds still while a threshold is dragged.
    const face =
      own < tree.cards.length || (bins && own >= tree.outline.kind.length) ? faceAt(facing, own, atHand) : undefined;
    const slot = face ? slotOfFace(face) : fixedSlot(spot, own);
    if (levels.length === level[spot]) levels.push({ start: spot, end: 0, label: 0, fan: 0, top: 0, height: 0 });
    const row = levels[levels.length - 1] as Level;
    row.end = spot + 1;
    row.label = Math.max(row.label, slot.label);
    if (grounded?.[spot]) {
      tallestBin = Math.max(tallestBin, slot.height);
      labelWidths[spot] = face?.labelWidth ?? slot.width;
    } else row.height = Math.max(row.height, slot.height);
    if (spot > FANNED && parent[spot - FANNED] === parent[spot]) row.fan = FAN_ROOM;
    width[spot] = slot.width;
    spotOf[own] = spot;
    if (!tree.outline.kind[own]) real += 1;
  }

  const lowest = levels.at(-1) as Level;
  lowest.height = Math.max(lowest.height, tallestBin);
  const x = grounded ? tidyGrounded({ parent, level, width, labelWidths }, SIDE_GAP) : tidy(parent, width, SIDE_GAP);
  const big = real > DRAWN_WHOLE || node.length > 5 * DRAWN_WHOLE;
  const bounds = spread(levels, x, width, room?.width && !big ? inset(room) : undefined, input);
  const order = depthFirst(parent);
  return { ...facing, grounded, node, parent, level, width, x, order, spotOf, levels, ...bounds, big };
}
