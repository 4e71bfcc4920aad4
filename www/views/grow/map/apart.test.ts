import { expect, test } from "vitest";
import type { MapView } from "../../../engine/types.ts";
import { shiftsOf } from "./apart.ts";

test("rows with the same values get places of their own, inside the map and on their side of any cut", () => {
  const axis = { low: 0.9, high: 3.1, categories: [] };
  const crowd = Array.from({ length: 90 }, (_, row) => ({ row, x: 1 + (row % 2), y: 1, tone: 0 }));
  const points = [...crowd, { row: 90, x: 3, y: 3, tone: 0 }];
  const picture = { x: axis, y: axis, points, staircase: false } as unknown as MapView;
  const shifts = shiftsOf(
    picture,
    (x) => 60 * x,
    (y) => -60 * y,
  );
  expect(shifts.has(90)).toBe(false);
  const places = crowd.map(({ row, x, y }) => {
    const [right = 0, down = 0] = shifts.get(row) ?? [];
    return { own: x, x: x + right / 60, y: y - down / 60 };
  });
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(90);
  expect(places.filter(({ own, x, y }) => Math.round(x) !== own || Math.min(x, y) < axis.low)).toEqual([]);
});
