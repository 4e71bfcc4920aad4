// The part of a tree that shows at one step, laid out. Its nodes are listed level by level, and called spots.

import { NodeKind, type TreeView } from "../engine/types.ts";
import type { CardOf } from "../state/cards.ts";
import type { Preview } from "../state/pointers.ts";
import { at, isSplit, NONE, shapeOf } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { type Face, type Form, faceOf, type Role } from "./face.ts";
import { inset, largestScale, READABLE } from "./scales.ts";
import { limitsOf, roomySlots, slotOfFace, taperedLimits } from "./slots.ts";
import { tidy } from "./tidy.ts";

/** A layout with no more nodes than this is always drawn whole. */
export const DRAWN_WHOLE = 100;

const SIDE_GAP = 10;
const LEVEL_GAP = { least: 15, usual: 46, most: 64 };
/** More branches than this from one node need more height to be told apart. */
const FANNED = 3;
const FAN_ROOM = 26;
const MOST_WITH_GHOSTS = 40;
const MOST_WIDENING = 1.5;

export interface LayoutInput {
  tree: TreeView;
  step: number;
  form?: Form;
  collapsed?: ReadonlySet<number>;
  preview?: Preview;
  /** The place that it should fill. */
  room?: Size;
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

function roleOf({ tree, step, preview }: LayoutInput, node: number): Role {
  const { kind, step: own } = tree.outline;
  if (node >= kind.length) return "so-far";
  if (node === preview?.node || isSplit(tree, node, step)) return "split";
  if (kind[node] === NodeKind.Ghost) return "ghost";
  if (kind[node] === NodeKind.Faint) return "faint";
  return own[node] === 0 ? "leaf" : "so-far";
}

/** Nothing while the node's card is on its way. */
export function faceAt(input: LayoutInput, node: number, cardOf: CardOf): Face | undefined {
  const { tree, preview } = input;
  const card = preview?.children[node - tree.outline.kind.length] ?? cardOf(node);
  if (!card) return undefined;
  const role = roleOf(input, node);
  const isAtHand = node < tree.cards.length;
  const limits =
    isAtHand && input.form === "tapered" ? taperedLimits(tree, node) : limitsOf(tree, isAtHand, input.form);
  if (node === preview?.node) return faceOf({ ...card, question: preview.question }, role, limits);
  return faceOf(card, role === "leaf" && card.open ? "so-far" : role, limits);
}

export function rowsAt({ tree, preview }: LayoutInput, node: number): number {
  return tree.outline.rows[node] ?? preview?.children[node - tree.outline.rows.length]?.rows ?? 0;
}

export function toneAt({ tree, preview }: LayoutInput, node: number): number {
  return tree.outline.tone[node] ?? preview?.children[node - tree.outline.tone.length]?.tone ?? 0;
}

export const levelOf = (layout: Layout, spot: number) => layout.levels[at(layout.level, spot)] as Level;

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

function edgesOf(levels: Level[], x: Float64Array, width: Float32Array) {
  let [left, right] = [0, 0];
  for (const { start, end } of levels) {
    left = Math.min(left, at(x, start) - at(width, start) / 2);
    right = Math.max(right, at(x, end - 1) + at(width, end - 1) / 2);
  }
  return { left, right };
}

/** Sets the levels one below another. The tree uses the room's spare height or width. */
function spread(levels: Level[], x: Float64Array, width: Float32Array, room: Size | undefined) {
  const { left, right } = edgesOf(levels, x, width);
  const solid = levels.reduce((sum, level) => sum + level.fan + level.label + level.height, 0);
  const gaps = Math.max(1, levels.length - 1);
  let gap = LEVEL_GAP.usual;
  if (room) {
    const scale = Math.min(
      largestScale(room),
      room.width / (right - left),
      room.height / (solid + gaps * LEVEL_GAP.least),
    );
    gap = Math.min(scale >= READABLE ? LEVEL_GAP.most : LEVEL_GAP.usual, (room.height / scale - solid) / gaps);
    const widening = Math.max(
      1,
      Math.min(MOST_WIDENING, (0.86 * room.width) / Math.max(scale, READABLE) / (right - left)),
    );
    for (let spot = 0; spot < x.length; spot++) x[spot] = widening * at(x, spot);
  }
  let bottom = -gap;
  for (const level of levels) {
    level.top = bottom + gap + level.fan + level.label;
    bottom = level.top + level.height;
  }
  return { ...edgesOf(levels, x, width), bottom };
}

export function buildLayout(input: LayoutInput): Layout {
  const { tree, room } = input;
  const { node, parent, level, most } = listSpots(input);
  const roomy = roomySlots(tree);
  const previewRows = rowsAt(input, input.preview?.node ?? 0);
  const atHand: CardOf = (own) => tree.cards[own];
  const spotOf = new Int32Array(most).fill(NONE);
  const width = new Float32Array(node.length);
  const levels: Level[] = [];
  let real = 0;

  for (let spot = 0; spot < node.length; spot++) {
    const own = at(node, spot);
    // A preview's children keep one size, so that the tree holds still while a threshold is dragged.
    const face = own < tree.cards.length ? faceAt(input, own, atHand) : undefined;
    const slot = face ? slotOfFace(face) : roomy(tree.outline.rows[own] ?? previewRows, tree.outline.step[own] === 0);
    if (levels.length === level[spot]) levels.push({ start: spot, end: 0, label: 0, fan: 0, top: 0, height: 0 });
    const row = levels[levels.length - 1] as Level;
    row.end = spot + 1;
    row.label = Math.max(row.label, slot.label);
    row.height = Math.max(row.height, slot.height);
    if (spot > FANNED && parent[spot - FANNED] === parent[spot]) row.fan = FAN_ROOM;
    width[spot] = slot.width;
    spotOf[own] = spot;
    if (!tree.outline.kind[own]) real += 1;
  }

  const x = tidy(parent, width, SIDE_GAP);
  const big = real > DRAWN_WHOLE || node.length > 5 * DRAWN_WHOLE;
  const bounds = spread(levels, x, width, room?.width && !big ? inset(room) : undefined);
  const order = depthFirst(parent);
  return { ...input, node, parent, level, width, x, order, spotOf, levels, ...bounds, big };
}
