// Fetches the explanations that are likely to be wanted next, so that a step or a click is one render and one frame.
import type { Shown } from "../../../state/grow.ts";
import { hoveredNode } from "../../../state/pointers.ts";
import { step } from "../../../state/position.ts";
import { shapeOf } from "../../../state/shape.ts";
import { useAhead } from "../../../ui/useAhead.ts";
import { explain, isQuick } from "./explain.ts";

function useForeseen(shown: Shown, node: number | undefined): void {
  useAhead(
    (signal) => {
      // The engine cannot break off an explanation, so a slow one would hold up what is really asked for.
      if (node === undefined || !isQuick(shown, node)) return;
      // Whatever fails here is asked for again, and reported, when it is wanted.
      explain(shown, node, { signal, urgency: "ahead" }).catch(() => {});
    },
    [shown, node],
  );
}

/** Looks ahead to the steps on either side of this one, and to the node under the pointer or the finger. */
export function Foresight({ shown }: { shown: Shown }) {
  const { nodeOfStep } = shapeOf(shown.tree);
  useForeseen(shown, hoveredNode.value);
  useForeseen(shown, nodeOfStep[step.value + 1]);
  useForeseen(shown, nodeOfStep[step.value - 1]);
  return null;
}
