import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type AskOptions, ask } from "../../engine/client.ts";
import type { Choice, Request, Spec } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import type { Grown } from "../../state/grow.ts";
import { look } from "../../state/look.ts";
import type { Preview } from "../../state/pointers.ts";
import type { DotsOnPage, PointedDot } from "./Dots.tsx";

interface Wanted {
  grown: Grown;
  shows: boolean;
  preview: Preview | undefined;
  drop: number | undefined;
}

const triedDotsOf = (spec: Spec, node: number, choice: Choice) =>
  ({ kind: "dots", spec, which: { kind: "tried", node, choice } }) as const;

/** Waits until the trial's dots are remembered too, so that a drag draws the tree once for each place. */
export async function askWithDots(request: Extract<Request, { kind: "trial" }>, options: AskOptions) {
  const trial = await ask(request, options);
  // If they fail, the drawing asks again.
  if (look.peek() === "dots") await ask(triedDotsOf(request.spec, request.node, trial.choice), options).catch(() => {});
  return trial;
}

/** Asks for a tree's dots. With held-out rows come their records, which take the place of the training rows'. */
export function useDots({ grown, shows, preview, drop }: Wanted) {
  // A cut-off moves no dot, so they need not blink while one is dragged.
  const spec = grown.spec.cutOff ? { ...grown.spec, cutOff: undefined } : grown.spec;
  const kind = drop === undefined ? "training" : "held-out";
  const view = useAnswer(() => (shows ? { kind: "dots", spec, which: { kind } } : undefined)).value;
  const tried = useAnswer(() => (shows && preview ? triedDotsOf(spec, preview.node, preview.choice) : undefined)).latest
    ?.dots;
  const pointed = useSignal<PointedDot>();
  const records = useMemo(
    () => (kind === "held-out" ? view && new Map(view.records.map(({ node, record }) => [node, record])) : undefined),
    [view],
  );
  const dots: DotsOnPage | undefined = view && { view, tried, drop, pointed };
  return { dots, records };
}
