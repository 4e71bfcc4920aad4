import { useMemo } from "preact/hooks";
import { buildLayout, type Layout, type LayoutInput } from "./layout.ts";

/** Past this step a layout takes too long to make for each, so one serves a stretch of them. */
const SHARED = { from: 4096, stretch: 1024 };

function stepLaidOut({ tree, step }: LayoutInput): number {
  if (step <= SHARED.from) return step;
  // Stretches are counted from the end, since the finished tree has been laid out already.
  return tree.steps - SHARED.stretch * Math.floor((tree.steps - step) / SHARED.stretch);
}

export function useLayout(input: LayoutInput): Layout {
  const { tree, step, collapsed, preview, room } = input;
  const laidOut = stepLaidOut(input);
  // A vast layout is not fitted to its room, whose height changes with the step's sentence.
  const isVast = step > SHARED.from && !collapsed?.size && !preview;
  const built = useMemo(
    () => buildLayout({ ...input, step: laidOut }),
    [tree, laidOut, collapsed, preview, isVast ? room?.width : room],
  );
  return useMemo(() => ({ ...built, step, ahead: step < laidOut }), [built, step]);
}
