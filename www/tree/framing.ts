// Where to look at a layout from, and what is then in view.
import { at, NONE } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { type Layout, levelOf } from "./layout.ts";
import { largestScale, MARGIN, READABLE } from "./scales.ts";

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

const heightScale = (layout: Layout, room: Size) => (room.height - DISTANT_TOP - MARGIN) / layout.bottom;

/** From far away a wide tree would be a thin line, so it keeps the height of the view. */
export function project(layout: Layout, room: Size, camera: Camera): Projection {
  const least = Math.min(READABLE, heightScale(layout, room));
  return layout.big && camera.k < least ? { ...camera, y: DISTANT_TOP, ky: least } : { ...camera, ky: camera.k };
}

/** Shows the whole layout, clear of what stands in the view's top corners. */
export function fitAll(layout: Layout, room: Size, corners: [Size, Size]): Camera {
  const below = (top: number): Camera => {
    const height = room.height - top - MARGIN;
    const across = (room.width - 2 * MARGIN) / (layout.right - layout.left);
    const k = Math.max(1e-6, Math.min(largestScale(room), across, height / layout.bottom));
    const y = top + Math.min(MARGIN * 2, (height - k * layout.bottom) / 2);
    return { k, x: (room.width - k * (layout.left + layout.right)) / 2, y };
  };
  if (layout.big) return below(DISTANT_TOP);
  const [left, right] = corners;
  const isCovered = ({ x, y, k }: Camera) =>
    layout.levels.some((level) => {
      const top = y + k * (level.top - level.label);
      const from = x + k * (at(layout.x, level.start) - at(layout.width, level.start) / 2);
      const to = x + k * (at(layout.x, level.end - 1) + at(layout.width, level.end - 1) / 2);
      return (top < left.height && from < left.width) || (top < right.height && to > room.width - right.width);
    });
  let top = MARGIN;
  while (top < Math.max(left.height, right.height) && isCovered(below(top))) top += MARGIN / 2;
  return below(top);
}

/** The box around a spot and its children. */
function family(layout: Layout, spot: number) {
  const own = levelOf(layout, spot);
  const next = layout.levels[at(layout.level, spot) + 1];
  const first = next ? layout.parent.subarray(0, next.end).indexOf(spot, next.start) : NONE;
  let last = first;
  while (first !== NONE && layout.parent[last + 1] === spot) last++;
  const ends = first === NONE ? [spot] : [spot, first, last];
  const lowest = first === NONE || !next ? own : next;
  return {
    left: Math.min(...ends.map((end) => at(layout.x, end) - at(layout.width, end) / 2)),
    right: Math.max(...ends.map((end) => at(layout.x, end) + at(layout.width, end) / 2)),
    top: own.top - own.label,
    bottom: lowest.top + lowest.height,
  };
}

/** Brings a spot and its children into view at a size that can be read. It stays put if they already are. */
export function follow(layout: Layout, room: Size, spot: number, from: Camera): Camera {
  const box = family(layout, spot);
  const { x, y, k } = from;
  const across = x + k * box.left >= 0 && x + k * box.right <= room.width;
  if (k >= READABLE && across && y + k * box.top >= 0 && y + k * box.bottom <= room.height) return from;

  const fits = Math.min(
    (room.width - 2 * MARGIN) / (box.right - box.left),
    (room.height - 2 * MARGIN) / (box.bottom - box.top),
  );
  const usual = COMFORTABLE * largestScale(room);
  const scale = Math.max(READABLE, Math.min(fits, largestScale(room), Math.max(usual, k)));
  const middle = fits >= READABLE ? (box.left + box.right) / 2 : at(layout.x, spot);
  const top = Math.max(MARGIN, (room.height - scale * (box.bottom - box.top)) * 0.6);
  return { k: scale, x: room.width / 2 - scale * middle, y: Math.min(MARGIN, top - scale * box.top) };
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
