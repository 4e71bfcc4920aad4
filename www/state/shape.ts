// Ways around a tree's outline.
import { NodeKind, type TreeView } from "../engine/types.ts";
import type { Path } from "./work.ts";

export const NONE = -1;

export interface Shape {
  firstChild: Int32Array;
  nextSibling: Int32Array;
  depth: Int32Array;
  /** The node that each step splits, from step 1. */
  nodeOfStep: Int32Array;
}

/** Reads an index that is known to be in range. */
export const at = (values: ArrayLike<number>, index: number) => values[index] as number;

const shapes = new WeakMap<TreeView, Shape>();

export function shapeOf(tree: TreeView): Shape {
  const known = shapes.get(tree);
  if (known) return known;
  const { parent, step } = tree.outline;
  const firstChild = new Int32Array(parent.length).fill(NONE);
  const nextSibling = firstChild.slice();
  const nodeOfStep = new Int32Array(tree.steps + 1);
  for (let node = parent.length - 1; node > 0; node--) {
    nextSibling[node] = at(firstChild, at(parent, node));
    firstChild[at(parent, node)] = node;
    if (at(step, node) > 0) nodeOfStep[at(step, node)] = node;
  }
  const depth = new Int32Array(parent.length);
  for (let node = 1; node < parent.length; node++) depth[node] = at(depth, at(parent, node)) + 1;
  const shape = { firstChild, nextSibling, depth, nodeOfStep };
  shapes.set(tree, shape);
  return shape;
}

/** Ghosts and faint branches too. */
function childrenOf(tree: TreeView, node: number): number[] {
  const { firstChild, nextSibling } = shapeOf(tree);
  const children = [];
  for (let child = firstChild[node] ?? NONE; child !== NONE; child = at(nextSibling, child)) children.push(child);
  return children;
}

/** Paths count only the children that rows took. */
const takenChildren = (tree: TreeView, node: number) =>
  childrenOf(tree, node).filter((child) => tree.outline.kind[child] !== NodeKind.Faint);

/** The nodes from the root down to this one. */
export function lineage(tree: TreeView, node: number): number[] {
  const nodes = [node];
  for (let up = node; up > 0; nodes.push(up)) up = at(tree.outline.parent, up);
  return nodes.reverse();
}

export function pathOf(tree: TreeView, node: number): Path {
  return lineage(tree, node)
    .slice(1)
    .map((child) => takenChildren(tree, at(tree.outline.parent, child)).indexOf(child));
}

export function nodeAt(tree: TreeView, path: Path): number | undefined {
  let node: number | undefined = 0;
  for (const place of path) {
    node = takenChildren(tree, node)[place];
    if (node === undefined) break;
  }
  return node;
}

/** Whether the node has been split by the end of this step. */
export function isSplit(tree: TreeView, node: number, step: number): boolean {
  const own = tree.outline.step[node] ?? 0;
  return own > 0 && own <= step;
}

/** Whether the node is part of the tree at this step. */
export function hasGrown(tree: TreeView, node: number, step: number): boolean {
  return (
    node === 0 || (tree.outline.kind[node] === NodeKind.Live && isSplit(tree, at(tree.outline.parent, node), step))
  );
}

/** Whether a path leads to the node of another, or on from there. */
export const isWithin = (path: Path, above: Path) => above.every((place, depth) => path[depth] === place);

/** Tells of a node whether one of the steps from `first` to `last` splits it, or any node under it. */
export function splitsAtOrBelow(tree: TreeView, first: number, last: number): (node: number) => boolean {
  const { parent, step } = tree.outline;
  const found = step.map((own) => Number(own > 0 && own >= first && own <= last));
  for (let node = parent.length - 1; node > 0; node--) if (found[node]) found[at(parent, node)] = 1;
  return (node) => found[node] === 1;
}
