// The keys of a tree widget: up and down go through the nodes in order, right opens or enters, left closes or leaves.
import { at, isSplit, NONE } from "../state/shape.ts";
import { isReal } from "./Drawing.tsx";
import { type Layout, shows } from "./layout.ts";

export type Move = { select: number } | { collapse: number };

/** The next node of the tree in depth-first order, from a place in that order. */
function scan(layout: Layout, from: number, by: number): Move | undefined {
  const spotAt = new Int32Array(layout.order.length);
  for (let spot = 0; spot < spotAt.length; spot++) spotAt[at(layout.order, spot)] = spot;
  for (let place = from; place >= 0 && place < spotAt.length; place += by) {
    const node = at(layout.node, at(spotAt, place));
    if (isReal(layout, node) && shows(layout, at(spotAt, place))) return { select: node };
  }
}

/** Nothing for a key that is not the tree's. */
export function moveFor(key: string, layout: Layout, current: number): Move | undefined {
  const node = (layout.spotOf[current] ?? NONE) === NONE ? 0 : current;
  const place = at(layout.order, at(layout.spotOf, node));
  const stay = { select: node };
  const splits = isSplit(layout.tree, node, layout.step);
  const collapsed = layout.collapsed?.has(node);
  switch (key) {
    case "ArrowDown":
      return scan(layout, place + 1, 1) ?? stay;
    case "ArrowUp":
      return scan(layout, place - 1, -1) ?? stay;
    case "ArrowRight":
      return !splits ? stay : collapsed ? { collapse: node } : scan(layout, place + 1, 1);
    case "ArrowLeft":
      return splits && !collapsed ? { collapse: node } : { select: at(layout.tree.outline.parent, node) };
    case "Home":
      return { select: 0 };
    case "End":
      return scan(layout, layout.order.length - 1, -1);
    case "Enter":
    case " ":
      return stay;
  }
}
