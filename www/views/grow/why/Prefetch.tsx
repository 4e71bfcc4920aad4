// Fetches the explanations that are likely to be wanted next, so that a step or a click is one render and one frame.
import type { Shown } from "../../../state/grow.ts";
import { hoveredNode } from "../../../state/pointers.ts";
import { step } from "../../../state/position.ts";
import { shapeOf } from "../../../state/shape.ts";
import { useAfterPaint } from "../../../ui/useAfterPaint.ts";
import { explain, isQuick } from "./explain.ts";

function usePrefetched(shown: Shown, node: number | undefined): void {
  useAfterPaint(
    (signal) => {
      // The engine cannot break off an explanation, so a slow one would hold up what is really asked for.
      if (node === undefined || !isQuick(shown, node)) return;
      // Whatever fails here is asked for again, and reported, when it is wanted.
      explain(shown, node, { signal, urgency: "ahead" }).catch(() => {});
    },
    [shown, node],
  );
}

/** Covers the steps on either side of this one, and the node under the pointer or the finger. */
export function Prefetch({ shown }: { shown: Shown }) {
  const { nodeOfStep } = shapeOf(shown.tree);
  usePrefetched(shown, hoveredNode.value);
  usePrefetched(shown, nodeOfStep[step.value + 1]);
  usePrefetched(shown, nodeOfStep[step.value - 1]);
  return null;
}
