import { expect, test } from "vitest";
import { at } from "../state/shape.ts";
import { tidy } from "./tidy.ts";

const GAP = 10;

test("in random trees no two nodes overlap, and each parent is centred over its children", () => {
  let state = 1;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  for (let round = 0; round < 300; round++) {
    const [parent, level] = [[0], [0]];
    for (let node = 0; node < parent.length && parent.length < 150; node++) {
      for (let left = node > 0 && random(5) < 3 ? 0 : 1 + random(4); left > 0; left--) {
        parent.push(node);
        level.push(at(level, node) + 1);
      }
    }
    const width = parent.map(() => 20 + random(200));
    const x = tidy(parent, width, GAP);

    const overlaps = (node: number) =>
      level[node] === level[node - 1] &&
      at(x, node) - at(x, node - 1) < (at(width, node) + at(width, node - 1)) / 2 + GAP - 1e-6;
    const offCentre = (node: number) =>
      parent.includes(node, 1) &&
      Math.abs(at(x, parent.indexOf(node, 1)) + at(x, parent.lastIndexOf(node)) - 2 * at(x, node)) > 1e-6;
    expect([...parent.keys()].filter((node) => overlaps(node) || offCentre(node))).toEqual([]);
  }
});

test("a leaf tucks in beside its sibling, above that sibling's children", () => {
  expect([...tidy([0, 0, 0, 2, 2], [100, 100, 100, 100, 100], GAP)]).toEqual([0, -55, 55, 0, 110]);
});

test("a tree 50,000 deep is laid out", () => {
  const parent = Array.from({ length: 100_001 }, (_, node) => Math.max(0, (node - 1) & ~1));
  expect(tidy(parent, new Float32Array(parent.length).fill(90), GAP).at(-1)).toBe(50_000 * 50);
});
