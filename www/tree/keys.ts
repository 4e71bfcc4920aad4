// The keys of a tree widget: up and down go through the nodes in order, right opens or enters, left closes or leaves.
import { at, isSplit, NONE } from "../state/shape.ts";
import { isReal } from "./Drawing.tsx";
import { type Scene, shows } from "./scene.ts";

export type Move = { select: number } | { fold: number };

/** The next node of the tree in depth-first order, from a place in that order. */
function scan(scene: Scene, from: number, by: number): Move | undefined {
  const spotAt = new Int32Array(scene.order.length);
  for (let spot = 0; spot < spotAt.length; spot++) spotAt[at(scene.order, spot)] = spot;
  for (let place = from; place >= 0 && place < spotAt.length; place += by) {
    const node = at(scene.node, at(spotAt, place));
    if (isReal(scene, node) && shows(scene, at(spotAt, place))) return { select: node };
  }
}

/** Nothing for a key that is not the tree's. */
export function moveFor(key: string, scene: Scene, current: number): Move | undefined {
  const node = (scene.spotOf[current] ?? NONE) === NONE ? 0 : current;
  const place = at(scene.order, at(scene.spotOf, node));
  const stay = { select: node };
  const splits = isSplit(scene.tree, node, scene.step);
  const folded = scene.folded?.has(node);
  switch (key) {
    case "ArrowDown":
      return scan(scene, place + 1, 1) ?? stay;
    case "ArrowUp":
      return scan(scene, place - 1, -1) ?? stay;
    case "ArrowRight":
      return !splits ? stay : folded ? { fold: node } : scan(scene, place + 1, 1);
    case "ArrowLeft":
      return splits && !folded ? { fold: node } : { select: at(scene.tree.outline.parent, node) };
    case "Home":
      return { select: 0 };
    case "End":
      return scan(scene, scene.order.length - 1, -1);
    case "Enter":
    case " ":
      return stay;
  }
}
