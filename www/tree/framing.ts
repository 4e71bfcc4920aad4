// Where to look at a scene from, and what is then in view.
import { at, NONE } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { largestScale, MARGIN, READABLE } from "./scales.ts";
import { levelOf, type Scene } from "./scene.ts";

/** A point of the scene appears at `k` times its place, plus `x` and `y`. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

/** A camera that may stretch the scene downward. */
export interface Projection extends Camera {
  ky: number;
}

/** The scale at which a step is followed, as a share of the largest. */
const COMFORTABLE = 0.72;
/** Seen from far away, the root's signpost reaches above its place. */
const DISTANT_TOP = 22;

const heightScale = (scene: Scene, room: Size) => (room.height - DISTANT_TOP - MARGIN) / scene.bottom;

/** From far away a wide tree would be a thin line, so it keeps the height of the view. */
export function project(scene: Scene, room: Size, camera: Camera): Projection {
  const least = Math.min(READABLE, heightScale(scene, room));
  return scene.big && camera.k < least ? { ...camera, y: DISTANT_TOP, ky: least } : { ...camera, ky: camera.k };
}

/** Shows the whole scene, clear of what stands in the view's top corners. */
export function fitAll(scene: Scene, room: Size, corners: [Size, Size]): Camera {
  const below = (top: number): Camera => {
    const height = room.height - top - MARGIN;
    const across = (room.width - 2 * MARGIN) / (scene.right - scene.left);
    const k = Math.max(1e-6, Math.min(largestScale(room), across, height / scene.bottom));
    const y = top + Math.min(MARGIN * 2, (height - k * scene.bottom) / 2);
    return { k, x: (room.width - k * (scene.left + scene.right)) / 2, y };
  };
  if (scene.big) return below(DISTANT_TOP);
  const [left, right] = corners;
  const isCovered = ({ x, y, k }: Camera) =>
    scene.levels.some((level) => {
      const top = y + k * (level.top - level.label);
      const from = x + k * (at(scene.x, level.start) - at(scene.width, level.start) / 2);
      const to = x + k * (at(scene.x, level.end - 1) + at(scene.width, level.end - 1) / 2);
      return (top < left.height && from < left.width) || (top < right.height && to > room.width - right.width);
    });
  let top = MARGIN;
  while (top < Math.max(left.height, right.height) && isCovered(below(top))) top += MARGIN / 2;
  return below(top);
}

/** The box around a spot and its children. */
function family(scene: Scene, spot: number) {
  const own = levelOf(scene, spot);
  const next = scene.levels[at(scene.level, spot) + 1];
  const first = next ? scene.parent.subarray(0, next.end).indexOf(spot, next.start) : NONE;
  let last = first;
  while (first !== NONE && scene.parent[last + 1] === spot) last++;
  const ends = first === NONE ? [spot] : [spot, first, last];
  const lowest = first === NONE || !next ? own : next;
  return {
    left: Math.min(...ends.map((end) => at(scene.x, end) - at(scene.width, end) / 2)),
    right: Math.max(...ends.map((end) => at(scene.x, end) + at(scene.width, end) / 2)),
    top: own.top - own.label,
    bottom: lowest.top + lowest.height,
  };
}

/** Brings a spot and its children into view at a size that can be read. It stays put if they already are. */
export function follow(scene: Scene, room: Size, spot: number, from: Camera): Camera {
  const box = family(scene, spot);
  const { x, y, k } = from;
  const across = x + k * box.left >= 0 && x + k * box.right <= room.width;
  if (k >= READABLE && across && y + k * box.top >= 0 && y + k * box.bottom <= room.height) return from;

  const fits = Math.min(
    (room.width - 2 * MARGIN) / (box.right - box.left),
    (room.height - 2 * MARGIN) / (box.bottom - box.top),
  );
  const usual = COMFORTABLE * largestScale(room);
  const scale = Math.max(READABLE, Math.min(fits, largestScale(room), Math.max(usual, k)));
  const middle = fits >= READABLE ? (box.left + box.right) / 2 : at(scene.x, spot);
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
export function rangesInView(scene: Scene, room: Size, { x, y, k, ky }: Projection) {
  const [left, right] = [-x / k - OVERSCAN, (room.width - x) / k + OVERSCAN];
  const topOf = (index: number) => y + ky * (scene.levels[index]?.top ?? 0);
  const first = Math.max(0, firstWhere(0, scene.levels.length, (index) => topOf(index) > 0) - 1);
  const last = firstWhere(first, scene.levels.length, (index) => topOf(index) > room.height);
  const parentX = (spot: number) => at(scene.x, at(scene.parent, spot));
  return scene.levels.slice(first, last + 1).map(({ start, end }) => {
    const from = firstWhere(start, end, (spot) => at(scene.x, spot) >= left);
    const to = firstWhere(from, end, (spot) => at(scene.x, spot) > right);
    let [before, after] = [from, to];
    while (before > Math.max(start, from - MOST_CROSSING) && parentX(before - 1) >= left) before--;
    while (after < Math.min(end, to + MOST_CROSSING) && parentX(after) <= right) after++;
    return { from, to, before, after };
  });
}

export function spotsInView(scene: Scene, room: Size, projection: Projection): number[] {
  return rangesInView(scene, room, projection).flatMap(({ before, after }) =>
    Array.from({ length: after - before }, (_, index) => before + index),
  );
}

/** The spot that appears nearest to a point of the view, and where it appears. */
export function nearestSpot(scene: Scene, { x, y, k, ky }: Projection, pointX: number, pointY: number) {
  let best = { spot: 0, x, y, distance: Infinity };
  for (const { start, end, top } of scene.levels) {
    const after = firstWhere(start, end, (spot) => x + k * at(scene.x, spot) > pointX);
    for (let spot = Math.max(start, after - 1); spot < Math.min(end, after + 1); spot++) {
      const place = { x: x + k * at(scene.x, spot), y: y + ky * top };
      const distance = Math.hypot(place.x - pointX, place.y - pointY);
      if (distance < best.distance) best = { spot, ...place, distance };
    }
  }
  return best;
}
