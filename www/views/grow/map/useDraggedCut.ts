import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapTrial, TrialView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { preview, previewOf } from "../../../state/pointers.ts";
import { askWithDots } from "../../../tree/dots/useDots.ts";
import { nearest } from "./frame.ts";

/** A node's cut, and the value on its column's axis that it has been dragged to. */
export interface Drag {
  node: number;
  column: number;
  to: number;
}

export interface DraggedCut {
  /** The question nearest to where the cut was dragged. */
  trial: MapTrial | undefined;
  /** What that does. During a drag it may be a moment behind. */
  outcome: TrialView | undefined;
  move: (drag: Drag | undefined) => void;
}

/** A cut that is tried in another place, until the tree or the `moment` changes. The tree shows the trial too. */
export function useDraggedCut(shown: Shown, moment: string): DraggedCut {
  const { spec } = shown;
  const [held, setHeld] = useState<Drag & { shown: Shown; moment: string }>();
  useLayoutEffect(() => setHeld(undefined), [shown, moment]);
  const drag = held?.shown === shown && held.moment === moment ? held : undefined;
  const sweep = useAnswer(() => drag && { kind: "sweep", spec, node: drag.node, column: drag.column }).value;
  const cuts = sweep?.kind === "number" ? sweep.cuts : [];
  const cut = drag && nearest(cuts, ({ threshold }) => Math.abs(threshold / 2 - drag.to / 2));
  const trial = drag && cut && { node: drag.node, choice: cut.choice };

  const answer = useAnswer(() => trial && { kind: "trial", spec, ...trial }, askWithDots).value;
  const last = useRef<TrialView | undefined>(undefined);
  last.current = trial && (answer ?? last.current);
  const outcome = last.current;
  useLayoutEffect(() => {
    if (!trial || !outcome) return;
    preview.value = previewOf(trial.node, outcome);
    return () => {
      preview.value = undefined;
    };
  }, [outcome]);
  return { trial, outcome, move: (to) => setHeld(to && { ...to, shown, moment }) };
}
