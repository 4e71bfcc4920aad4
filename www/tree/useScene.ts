import { useEffect, useMemo } from "preact/hooks";
import { buildScene, type Scene, type Staging } from "./scene.ts";

/** Past this step a layout takes too long to make for each, so one serves a stretch of them. */
const SHARED = { from: 4096, stretch: 1024 };

function stepLaidOut({ tree, step }: Staging): number {
  if (step <= SHARED.from) return step;
  // Stretches are counted from the end, since the finished tree has been laid out already.
  return tree.steps - SHARED.stretch * Math.floor((tree.steps - step) / SHARED.stretch);
}

export function useScene(staging: Staging): Scene {
  const { tree, step, form, folded, preview, room } = staging;
  const laidOut = stepLaidOut(staging);
  // A vast scene is not fitted to its room, whose height changes with the step's sentence.
  const isVast = step > SHARED.from && !folded?.size && !preview;
  const layout = useMemo(
    () => buildScene({ ...staging, step: laidOut }),
    [tree, laidOut, folded, preview, isVast ? room?.width : room],
  );
  // Laying out the next step measures its words, which are then at hand when it comes.
  useEffect(() => {
    if (!layout.big && step < Math.min(tree.steps, SHARED.from)) buildScene({ tree, step: step + 1, form });
  }, [tree, step, form]);
  return useMemo(() => ({ ...layout, step, ahead: step < laidOut }), [layout, step]);
}
