// Reingold and Tilford's tidy layout, for nodes of any width, over flat arrays and without recursion.
import { at, NONE } from "../state/shape.ts";

/** One side of every subtree, as a chain of the outermost node of each level. */
class Contour {
  next: Int32Array;
  /** From a node to the next in its chain. */
  offset: Float64Array;
  /** The last of a subtree's chain, and how far it lies from the subtree's root. */
  end: Int32Array;
  endOffset: Float64Array;

  constructor(count: number) {
    this.next = new Int32Array(count).fill(NONE);
    this.offset = new Float64Array(count);
    this.end = new Int32Array(count);
    this.endOffset = new Float64Array(count);
    for (let node = 0; node < count; node++) this.end[node] = node;
  }

  /** Continues the chain of `short`, which stands at `shortX`, with what follows `node`, which stands at `nodeX`. */
  thread(short: number, shortX: number, node: number, nodeX: number): void {
    const end = at(this.end, short);
    this.next[end] = at(this.next, node);
    this.offset[end] = nodeX + at(this.offset, node) - shortX - at(this.endOffset, short);
  }

  /** Starts the chain of `parent` at child `outer`, and ends it where that of child `deepest` ends. */
  adopt(parent: number, outer: number, deepest: number, x: Float64Array): void {
    this.next[parent] = outer;
    this.offset[parent] = at(x, outer);
    this.end[parent] = at(this.end, deepest);
    this.endOffset[parent] = at(x, deepest) + at(this.endOffset, deepest);
  }
}

/**
 * The centre of each node, with the root at 0. Nodes are listed level by level, so that siblings stand together.
 * Each subtree comes as close to those on its left as `gap` allows, and a parent is centred over its children.
 */
export function tidy(parent: ArrayLike<number>, width: ArrayLike<number>, gap: number): Float64Array {
  const count = parent.length;
  const x = new Float64Array(count);
  const [left, right] = [new Contour(count), new Contour(count)];

  for (let last = count - 1; last > 0; ) {
    const above = at(parent, last);
    let first = last;
    while (first > 1 && parent[first - 1] === above) first--;

    let [deepestLeft, deepestRight] = [first, first];
    for (let child = first + 1; child <= last; child++) {
      let [placed, placedX] = [child - 1, at(x, child - 1)];
      let [coming, comingX] = [child, 0];
      let shift = -Infinity;
      for (;;) {
        shift = Math.max(shift, placedX - comingX + (at(width, placed) + at(width, coming)) / 2 + gap);
        if (right.next[placed] === NONE || left.next[coming] === NONE) break;
        placedX += at(right.offset, placed);
        placed = at(right.next, placed);
        comingX += at(left.offset, coming);
        coming = at(left.next, coming);
      }
      x[child] = shift;
      if (left.next[coming] !== NONE) {
        left.thread(deepestLeft, at(x, deepestLeft), coming, shift + comingX);
        deepestLeft = child;
      }
      if (right.next[placed] !== NONE) right.thread(child, shift, placed, placedX);
      else deepestRight = child;
    }

    const middle = at(x, last) / 2;
    for (let child = first; child <= last; child++) x[child] = at(x, child) - middle;
    left.adopt(above, first, deepestLeft, x);
    right.adopt(above, last, deepestRight, x);
    last = first - 1;
  }

  for (let node = 1; node < count; node++) x[node] = at(x, node) + at(x, at(parent, node));
  return x;
}
