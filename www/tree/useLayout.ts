import { useMemo, useRef } from "preact/hooks";
import { useAfterPaint } from "../ui/useAfterPaint.ts";
import { buildLayout, type Layout, type LayoutInput } from "./layout.ts";

/** Past this step a layout takes too long to make for each, so one serves a stretch of them. */
const SHARED = { from: 4096, stretch: 1024 };
const INPUTS = ["tree", "step", "form", "collapsed", "preview", "room"] as const;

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
  const next = useRef<Layout | undefined>(undefined);
  const built = useMemo(() => {
    const [wanted, ready] = [{ ...input, step: laidOut }, next.current];
    return ready && INPUTS.every((part) => ready[part] === wanted[part]) ? ready : buildLayout(wanted);
  }, [tree, laidOut, collapsed, preview, isVast ? room?.width : room]);
  // Once this step is painted, the next is laid out and its words are measured.
  useAfterPaint(() => {
    if (preview || built.big || step >= Math.min(tree.steps, SHARED.from)) return;
    next.current = buildLayout({ ...input, step: step + 1 });
  }, [built]);
  return useMemo(() => ({ ...built, step, ahead: step < laidOut }), [built, step]);
}
