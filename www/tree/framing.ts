// Where to look at a layout from, and what is then in view.
import { at, NONE } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { type Layout, levelOf } from "./layout.ts";
import { largestScale, legibleScale, MARGIN, readableScale, SIDE_GAP } from "./scales.ts";

/** A point of the layout appears at `k` times its place, plus `x` and `y`. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

/** A camera that may stretch the layout downward. */
export interface Projection extends Camera {
  ky: number;
}

/** The scale at which a step is followed, as a share of the largest. */
const COMFORTABLE = 0.72;
/** Seen from far away, the root's label reaches above its place. */
const DISTANT_TOP = 22;
const DISTANT_REACH = 72;

const heightScale = (layout: Layout, room: Size) => (room.height - DISTANT_TOP - MARGIN) / layout.bottom;

/** From far away a wide tree would be a thin line, so it keeps the height of the view. */
export function project(layout: Layout, room: Size, camera: Camera): Projection {
  const least = Math.min(readableScale(layout), heightScale(layout, room));
  return { ...camera, ky: layout.big ? Math.max(least, camera.k) : camera.k };
}

const ZOOM_BUTTONS = 30;

/** Where a tree is too small to read, the zoom buttons hang under the tools. */
export const toolsHeight = (tools: Size, tree: Parameters<typeof legibleScale>[0], scale: number) =>
  tools.height + (tools.height > 0 && scale < legibleScale(tree) ? ZOOM_BUTTONS : 0);

/** Shows the whole layout, clear of what stands in the view's top corners. */
export function fitAll(layout: Layout, room: Size, corners: [Size, Size]): Camera {
  const below = (top: number): Camera => {
    const height = room.height - top - MARGIN;
    const across = (room.width - 2 * MARGIN) / (layout.right - layout.left);
    const k = Math.max(1e-6, Math.min(largestScale(room, layout), across, height / layout.bottom));
    const y = top + Math.min(MARGIN * 2, (height - k * layout.bottom) / 2);
    return { k, x: (room.width - k * (layout.left + layout.right)) / 2, y };
  };
  const [left, right] = corners;
  if (layout.big) {
    // The root's label stays between the corners, though the tree may lean far to one side.
    const [from, to] = [left.width + DISTANT_REACH, room.width - right.width - DISTANT_REACH];
    const whole = below(DISTANT_TOP);
    const x = from < to ? Math.max(from, Math.min(to, whole.x)) : whole.x;
    return {
      x,
      y: DISTANT_TOP,
      k: Math.min(whole.k, (x - MARGIN) / -layout.left, (room.width - MARGIN - x) / layout.right),
    };
  }
  const isCovered = ({ x, y, k }: Camera) =>
    layout.levels.some((level) => {
      const top = y + k * (level.top - level.label);
      const from = x + k * (at(layout.x, level.start) - at(layout.width, level.start) / 2);
      const to = x + k * (at(layout.x, level.end - 1) + at(layout.width, level.end - 1) / 2);
      return (
        (top < left.height && from < left.width) ||
        (top < toolsHeight(right, layout, k) && to > room.width - right.width)
      );
    });
  let top = MARGIN;
  while (top < Math.max(left.height, right.height + ZOOM_BUTTONS) && isCovered(below(top))) top += MARGIN / 2;
  return below(top);
}

/** A spot's first and last child, and their level. */
function childrenOf(layout: Layout, spot: number) {
  const next = layout.levels[at(layout.level, spot) + 1];
  const first = next ? layout.parent.subarray(0, next.end).indexOf(spot, next.start) : NONE;
  let last = first;
  while (first !== NONE && layout.parent[last + 1] === spot) last++;
  return { first, last, next };
}

/**
 * High in a big tree, children stand many screens apart. This brings a spot's own together under it, so that they can
 * be seen with it. Nothing stands between siblings, so nothing is covered.
 */
export function gatherChildren(layout: Layout, room: Size, spot: number): Layout {
  const { left, right } = family(layout, spot);
  const { first, last } = childrenOf(layout, spot);
  const scale = Math.max(readableScale(layout), COMFORTABLE * largestScale(room, layout));
  const whole = (room.width - 2 * MARGIN) / (layout.right - layout.left);
  const fits = scale * (right - left) <= room.width - 2 * MARGIN || whole >= readableScale(layout);
  if (fits || first === NONE || layout.grounded) return layout;
  const x = layout.x.slice();
  for (let child = first + 1; child <= last; child++) {
    x[child] = at(x, child - 1) + (at(layout.width, child - 1) + at(layout.width, child)) / 2 + SIDE_GAP;
  }
  const shift = at(x, spot) - (at(x, first) + at(x, last)) / 2;
  for (let child = first; child <= last; child++) x[child] = at(x, child) + shift;
  return { ...layout, x };
}

/** The box around a spot and its children. */
function family(layout: Layout, spot: number) {
  const own = levelOf(layout, spot);
  const { first, last, next } = childrenOf(layout, spot);
  const ends = first === NONE ? [spot] : [spot, first, last];
  const lowest = first === NONE || !next ? own : next;
  return {
    left: Math.min(...ends.map((end) => at(layout.x, end) - at(layout.width, end) / 2)),
    right: Math.max(...ends.map((end) => at(layout.x, end) + at(layout.width, end) / 2)),
    top: own.top - own.label,
    bottom: ends.some((end) => layout.grounded?.[end]) ? layout.bottom : lowest.top + lowest.height,
  };
}

/** Brings a spot and its children into view at a size that can be read. It stays put if they already are. */
export function follow(layout: Layout, room: Size, spot: number, from: Camera, legend: Size): Camera {
  const [box, readable] = [family(layout, spot), readableScale(layout)];
  const { x, y, k } = from;
  const across = x + k * box.left >= 0 && x + k * box.right <= room.width;
  if (k >= readable && across && y + k * box.top >= 0 && y + k * box.bottom <= room.height) return from;

  const fits = Math.min(
    (room.width - 2 * MARGIN) / (box.right - box.left),
    (room.height - 2 * MARGIN) / (box.bottom - box.top),
  );
  const usual = Math.max(legibleScale(layout), COMFORTABLE * largestScale(room, layout));
  const scale = Math.max(readable, Math.min(fits, largestScale(room, layout), Math.max(usual, k)));
  const middle = scale * (box.right - box.left) <= room.width ? (box.left + box.right) / 2 : at(layout.x, spot);
  // No side is left empty while the tree runs off the other.
  const flush = [MARGIN - scale * layout.left, room.width - MARGIN - scale * layout.right];
  const centred = room.width / 2 - scale * middle;
  const left = layout.big ? centred : Math.max(Math.min(...flush), Math.min(Math.max(...flush), centred));
  const spare = room.height - scale * (box.bottom - box.top);
  const clear = Math.max(MARGIN, left + scale * box.left < legend.width ? Math.min(legend.height, spare) : 0);
  return { k: scale, x: left, y: Math.min(clear, Math.max(clear, spare * 0.6) - scale * box.top) };
}

/** The first index from `low` up to `high` that passes a test which, once passed, stays passed. */
export function firstWhere(low: number, high: number, test: (index: number) => boolean): number {
  let [from, to] = [low, high];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}

const OVERSCAN = 160;
const MOST_CROSSING = 8;

/** For each level in view, its spots in view, and around those the spots whose branches cross the view. */
export function rangesInView(layout: Layout, room: Size, { x, y, k, ky }: Projection) {
  const [left, right] = [-x / k - OVERSCAN, (room.width - x) / k + OVERSCAN];
  const topOf = (index: number) => y + ky * (layout.levels[index]?.top ?? 0);
  const first = Math.max(0, firstWhere(0, layout.levels.length, (index) => topOf(index) > 0) - 1);
  const last = firstWhere(first, layout.levels.length, (index) => topOf(index) > room.height);
  const parentX = (spot: number) => at(layout.x, at(layout.parent, spot));
  return layout.levels.slice(first, last + 1).map(({ start, end }) => {
    const from = firstWhere(start, end, (spot) => at(layout.x, spot) >= left);
    const to = firstWhere(from, end, (spot) => at(layout.x, spot) > right);
    let [before, after] = [from, to];
    while (before > Math.max(start, from - MOST_CROSSING) && parentX(before - 1) >= left) before--;
    while (after < Math.min(end, to + MOST_CROSSING) && parentX(after) <= right) after++;
    return { from, to, before, after };
  });
}

export function spotsInView(layout: Layout, room: Size, projection: Projection): number[] {
  return rangesInView(layout, room, projection).flatMap(({ before, after }) =>
    Array.from({ length: after - before }, (_, index) => before + index),
  );
}

/** The spot that appears nearest to a point of the view, and where it appears. */
export function nearestSpot(layout: Layout, { x, y, k, ky }: Projection, pointX: number, pointY: number) {
  let best = { spot: 0, x, y, distance: Infinity };
  for (const { start, end, top } of layout.levels) {
    const after = firstWhere(start, end, (spot) => x + k * at(layout.x, spot) > pointX);
    for (let spot = Math.max(start, after - 1); spot < Math.min(end, after + 1); spot++) {
      const place = { x: x + k * at(layout.x, spot), y: y + ky * top };
      const distance = Math.hypot(place.x - pointX, place.y - pointY);
      if (distance < best.distance) best = { spot, ...place, distance };
    }
  }
  return best;
}
