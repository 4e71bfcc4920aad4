// Fetches the explanations that are likely to be wanted next, so that the panel is rendered only once for each.

import { useAhead } from "../../../state/ahead.ts";
import type { Shown } from "../../../state/grow.ts";
import { hoveredNode } from "../../../state/pointers.ts";
import { shapeOf } from "../../../state/shape.ts";
import { trailing } from "../../../state/trailing.ts";
import { explain, isQuick } from "./explain.ts";

function usePrefetched(shown: Shown, node: number | undefined): void {
  // The engine cannot break off an explanation, so a slow one would hold up what is really asked for.
  useAhead((asking) => node !== undefined && isQuick(shown, node) && explain(shown, node, asking), [shown, node]);
}

/** Covers the steps on either side of this one, and the node under the pointer or the finger. */
export function Prefetch({ shown }: { shown: Shown }) {
  const { nodeOfStep } = shapeOf(shown.tree);
  usePrefetched(shown, hoveredNode.value);
  usePrefetched(shown, nodeOfStep[trailing.step.value + 1]);
  usePrefetched(shown, nodeOfStep[trailing.step.value - 1]);
  return null;
}
