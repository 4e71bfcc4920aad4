import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer.ts";
import type { Grown } from "../../state/grow.ts";
import type { Preview } from "../../state/pointers.ts";
import type { DotsOnPage, PointedDot } from "./Dots.tsx";

interface Wanted {
  grown: Grown;
  shows: boolean;
  preview: Preview | undefined;
  drop: number | undefined;
}

/** Asks for a tree's dots. With held-out rows come their records, which take the place of the training rows'. */
export function useDots({ grown, shows, preview, drop }: Wanted) {
  // A cut-off moves no dot, so they need not blink while one is dragged.
  const spec = grown.spec.cutOff ? { ...grown.spec, cutOff: undefined } : grown.spec;
  const kind = drop === undefined ? "training" : "held-out";
  const view = useAnswer(() => (shows ? { kind: "dots", spec, which: { kind } } : undefined)).value;
  const tried = useAnswer(() =>
    shows && preview
      ? { kind: "dots", spec, which: { kind: "tried", node: preview.node, choice: preview.choice } }
      : undefined,
  ).latest?.dots;
  const pointed = useSignal<PointedDot>();
  const records = useMemo(
    () => (kind === "held-out" ? view && new Map(view.records.map(({ node, record }) => [node, record])) : undefined),
    [view],
  );
  const dots: DotsOnPage | undefined = view && { view, tried, drop, pointed };
  return { dots, records };
}
