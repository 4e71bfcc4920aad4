// Rows with the same values would hide each other, so they stand in a small cluster around their place.
import type { MapPoint, MapView } from "../../../engine/types.ts";

/** In pixels. */
const SPACING = 3.4;
/** Of the least distance between two values. It is under half, so no row crosses a cut midway between them. */
const REACH = 0.36;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function leastGap(places: number[]): number {
  const sorted = Float64Array.from(new Set(places)).sort();
  return sorted.reduce((least, place, index) => Math.min(least, place - (sorted[index - 1] ?? -Infinity)), Infinity);
}

/** By row, how many pixels it is moved across and down. Within a category's band the rows lie apart already. */
export function shiftsOf(picture: MapView, toX: (value: number) => number, toY: (value: number) => number) {
  const { points, staircase } = picture;
  const [bandsAcross, bandsUp] = [picture.x.categories.length > 0, picture.y.categories.length > 0];
  const [left, right, top, bottom] = [toX(picture.x.low), toX(picture.x.high), toY(picture.y.high), toY(picture.y.low)];
  const clusters = new Map<string, MapPoint[]>();
  for (const point of points) {
    const key = `${bandsAcross ? Math.floor(point.x) : point.x} ${bandsUp ? Math.floor(point.y) : point.y}`;
    if (!clusters.get(key)?.push(point)) clusters.set(key, [point]);
  }
  const across = bandsAcross ? 0 : REACH * leastGap(points.map(({ x }) => toX(x)));
  // A row's height above the staircase is its residual.
  const down = bandsUp || staircase ? 0 : REACH * leastGap(points.map(({ y }) => toY(y)));
  const shifts = new Map<number, [number, number]>();
  for (const cluster of clusters.values()) {
    if (cluster.length === 1) continue;
    const radius = SPACING * Math.sqrt(cluster.length);
    for (const [place, { row, x, y }] of cluster.entries()) {
      const [out, angle] = [Math.sqrt((place + 0.5) / cluster.length), place * GOLDEN_ANGLE];
      const shift = (share: number, most: number, before: number, after: number) =>
        out * share * Math.min(radius, most, Math.max(0, (share < 0 ? before : after) - SPACING));
      shifts.set(row, [
        shift(Math.cos(angle), across, toX(x) - left, right - toX(x)),
        shift(Math.sin(angle), down, toY(y) - top, bottom - toY(y)),
      ]);
    }
  }
  return shifts;
}
