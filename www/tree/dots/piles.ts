// Where each dot lies in its node's bin.
import type { DotsView, RowDot } from "../../engine/types.ts";
import { at, NONE } from "../../state/shape.ts";
import type { Face, Placed } from "../face.ts";
import { type Layout, shows } from "../layout.ts";

/** From one dot to the next. */
const PITCH = { most: 22, onAnAxis: 12, inBigTree: 11, least: 2.2, ofResiduals: 9 };

/** A dot, from the middle of its node's top edge. */
export interface Piled {
  dot: RowDot;
  node: number;
  x: number;
  y: number;
  pitch: number;
}

type Pile = NonNullable<Face["pile"]>;
type Axis = NonNullable<DotsView["axis"]>;

/** The node that holds a row at the layout's step: the lowest on its way that shows. */
function holders(layout: Layout): (end: number) => number {
  const known = new Map<number, number>();
  const isShown = (node: number) => layout.spotOf[node] !== NONE && shows(layout, at(layout.spotOf, node));
  return (end) => {
    const way = [];
    let node = end;
    for (; !known.has(node) && !isShown(node); node = at(layout.tree.outline.parent, node)) way.push(node);
    const holder = known.get(node) ?? node;
    for (const passed of way) known.set(passed, holder);
    return holder;
  };
}

/** From 0 at the low end to 1 at the high one. Halves keep the largest numbers finite. */
export function along([low, high]: Axis, value: number): number {
  return low.value < high.value ? (value / 2 - low.value / 2) / (high.value / 2 - low.value / 2) : 0.5;
}

/** The column and the row of each dot: filling rows from the bottom or, on an axis, stacked over their values. */
function cells(dots: RowDot[], pile: Pile, pitch: number, axis: Axis | undefined) {
  const columns = Math.max(1, Math.floor(pile.width / pitch));
  const heights = new Uint16Array(columns);
  const stacked = dots.map(({ truth }, place) => {
    const column = axis ? Math.round(along(axis, truth) * (columns - 1)) : place % columns;
    heights[column] = at(heights, column) + 1;
    return { column, row: at(heights, column) - 1 };
  });
  return { stacked, columns, rows: Math.max(...heights) };
}

function largestPitch(dots: RowDot[], pile: Pile, most: number, axis: Axis | undefined): number {
  const height = pile.bottom - pile.top;
  let pitch = Math.min(most, Math.sqrt((pile.width * height) / dots.length));
  // On an axis the dots may overlap by half, or one tall stack would make them all specks.
  while (pitch > PITCH.least && cells(dots, pile, pitch, axis).rows * pitch * (axis ? 0.5 : 1) > height) pitch *= 0.95;
  return pitch;
}

function stack({ node, face }: Placed, dots: RowDot[], pitch: number, axis: Axis | undefined): Piled[] {
  const pile = face?.pile as Pile;
  const { stacked, columns, rows } = cells(dots, pile, pitch, axis);
  const rise = Math.min(pitch, (pile.bottom - pile.top - pitch) / Math.max(1, rows - 1));
  const stride = axis ? (pile.width - pitch) / Math.max(1, columns - 1) : pitch;
  const used = axis ? columns : Math.min(columns, dots.length);
  return stacked.map(({ column, row }, place) => ({
    dot: dots[place] as RowDot,
    node,
    x: (column - (used - 1) / 2) * stride,
    y: pile.bottom - pitch / 2 - row * rise,
    pitch,
  }));
}

/** A held-out row that has no branch to take waits beside the question. */
function beside({ node, width, height }: Placed, dots: RowDot[]): Piled[] {
  const pitch = PITCH.inBigTree;
  const x = (place: number) => width / 2 + pitch * (1 + place * Math.min(1, 4 / dots.length));
  return dots.map((dot, place) => ({ dot, node, x: x(place), y: height / 2, pitch }));
}

/** The parts of a shared row that have not parted yet are one dot. They come one after another. */
function rejoined(dots: RowDot[]): RowDot[] {
  const joined: RowDot[] = [];
  for (const dot of dots) {
    const last = joined.at(-1);
    if (last?.row === dot.row && dot.part < 1 && last.node !== dot.node) {
      joined[joined.length - 1] = { ...last, part: last.part + dot.part };
    } else joined.push(dot);
  }
  return joined;
}

/** The dots of the placed nodes. `tried` are those of a trial, each with the child that it would go to. */
export function pileUp(layout: Layout, placed: Placed[], view: DotsView, tried: RowDot[] = []): Piled[] {
  const holderOf = holders(layout);
  const held = new Map<number, RowDot[]>(placed.map(({ node }) => [node, []]));
  for (const dot of view.dots) held.get(holderOf(dot.node))?.push(dot);
  for (const dot of tried) held.get(layout.tree.outline.kind.length + dot.node)?.push(dot);

  const axis = view.axis ?? undefined;
  const bins = placed.flatMap((one) => {
    const [dots, face] = [rejoined(held.get(one.node) ?? []), one.face];
    if (!face?.pile || dots.length === 0) return [];
    // The class that the bin predicts lies at the bottom, and the mistakes on top.
    const rank = ({ tone }: RowDot) => (tone === face.card.tone && !axis ? -1 : tone);
    dots.sort((a, b) => rank(a) - rank(b) || Number(a.part < 0.99) - Number(b.part < 0.99));
    const most = layout.big ? PITCH.inBigTree : axis ? PITCH.onAnAxis : PITCH.most;
    // Many rows can have the very same residual, and their one stack is better solid than unseen.
    const least = layout.tree.ofResiduals ? PITCH.ofResiduals : 0;
    return [{ one, dots, pitch: Math.max(least, largestPitch(dots, face.pile, most, axis)) }];
  });
  // Piles can be compared only if their dots are of one size. In a big tree that would change as the view moves.
  const common = Math.min(...bins.map(({ pitch }) => pitch));
  const stopped = layout.records ? placed.filter(({ face }) => face?.role === "split") : [];
  return [
    ...bins.flatMap(({ one, dots, pitch }) => stack(one, dots, layout.big ? pitch : common, axis)),
    ...stopped.flatMap((one) => beside(one, held.get(one.node) ?? [])),
  ];
}
