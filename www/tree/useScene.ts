import { useMemo, useRef } from "preact/hooks";
import { useAhead } from "../ui/useAhead.ts";
import { buildScene, type Scene, type Staging } from "./scene.ts";

/** Past this step a layout takes too long to make for each, so one serves a stretch of them. */
const SHARED = { from: 4096, stretch: 1024 };
const STAGING = ["tree", "step", "form", "folded", "preview", "room"] as const;

function stepLaidOut({ tree, step }: Staging): number {
  if (step <= SHARED.from) return step;
  // Stretches are counted from the end, since the finished tree has been laid out already.
  return tree.steps - SHARED.stretch * Math.floor((tree.steps - step) / SHARED.stretch);
}

export function useScene(staging: Staging): Scene {
  const { tree, step, folded, preview, room } = staging;
  const laidOut = stepLaidOut(staging);
  // A vast scene is not fitted to its room, whose height changes with the step's sentence.
  const isVast = step > SHARED.from && !folded?.size && !preview;
  const next = useRef<Scene | undefined>(undefined);
  const layout = useMemo(() => {
    const [wanted, ready] = [{ ...staging, step: laidOut }, next.current];
    return ready && STAGING.every((part) => ready[part] === wanted[part]) ? ready : buildScene(wanted);
  }, [tree, laidOut, folded, preview, isVast ? room?.width : room]);
  // Once this step is painted, the next is laid out and its words are measured.
  useAhead(() => {
    if (preview || layout.big || step >= Math.min(tree.steps, SHARED.from)) return;
    next.current = buildScene({ ...staging, step: step + 1 });
  }, [layout]);
  return useMemo(() => ({ ...layout, step, ahead: step < laidOut }), [layout, step]);
}
