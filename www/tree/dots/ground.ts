// Lays a small tree out with all its bins side by side on the lowest level.
import { at } from "../../state/shape.ts";
import { tidy } from "../tidy.ts";

/** The room for a question whose card has yet to come. */
export const FIXED_QUESTION = { width: 190, height: 48 };

/** For each node, how many nodes end the tree at or below it. */
export function endsBelow(node: Int32Array, parent: Int32Array): Map<number, number> {
  const ends = new Int32Array(node.length);
  for (let spot = node.length - 1; spot >= 0; spot--) {
    ends[spot] ||= 1;
    if (spot > 0) ends[at(parent, spot)] = at(ends, at(parent, spot)) + at(ends, spot);
  }
  return new Map(Array.from(node, (own, spot) => [own, at(ends, spot)]));
}

interface Spots {
  parent: Int32Array;
  level: Int32Array;
  width: Float32Array;
  /** Only the bins have one. */
  labelWidths: number[];
}

/** The centre of each spot. A bin's branch is carried down through the levels, and takes room on each. */
export function tidyGrounded({ parent, level, width, labelWidths }: Spots, gap: number): Float64Array {
  const lowest = at(level, level.length - 1);
  const links = [{ spot: 0, above: 0, depth: 0 }];
  for (const [above, { spot, depth }] of links.entries()) {
    const isCarried = spot in labelWidths && depth < lowest;
    const children = isCarried ? [spot] : [...parent.keys()].filter((child) => child > 0 && parent[child] === spot);
    links.push(...children.map((child) => ({ spot: child, above, depth: depth + 1 })));
  }
  const widths = links.map(({ spot, depth }) => (depth < lowest ? labelWidths[spot] : undefined) ?? at(width, spot));
  const centres = tidy(
    links.map(({ above }) => above),
    widths,
    gap,
  );
  const x = new Float64Array(parent.length);
  for (const [place, { spot }] of links.entries()) x[spot] = at(centres, place);
  return x;
}
