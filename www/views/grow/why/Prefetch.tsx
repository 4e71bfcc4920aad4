// Fetches the explanations that are likely to be wanted next, so that a step or a click is one render and one frame.

import { useEffect } from "preact/hooks";
import type { Shown } from "../../../state/grow.ts";
import { hoveredNode } from "../../../state/pointers.ts";
import { step } from "../../../state/position.ts";
import { shapeOf } from "../../../state/shape.ts";
import { explain, isQuick } from "./explain.ts";

/** Lets what queued up behind the frame go first. */
const PAUSE_MS = 10;

function usePrefetched(shown: Shown, node: number | undefined): void {
  useEffect(() => {
    // The engine cannot break off an explanation, so a slow one would hold up what is really asked for.
    if (node === undefined || !isQuick(shown, node)) return;
    const controller = new AbortController();
    // Whatever fails here is asked for again, and reported, when it is wanted.
    const prefetch = () => explain(shown, node, { signal: controller.signal, urgency: "ahead" }).catch(() => {});
    const timer = setTimeout(prefetch, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [shown, node]);
}

/** Covers the steps on either side of this one, and the node under the pointer or the finger. */
export function Prefetch({ shown }: { shown: Shown }) {
  const { nodeOfStep } = shapeOf(shown.tree);
  usePrefetched(shown, hoveredNode.value);
  usePrefetched(shown, nodeOfStep[step.value + 1]);
  usePrefetched(shown, nodeOfStep[step.value - 1]);
  return null;
}
