import { useMemo } from "preact/hooks";
import type { Size } from "../ui/useSize.ts";
import { fitDots } from "./dots/fit.ts";
import { fitAll } from "./framing.ts";
import { buildLayout, type Layout, type LayoutInput } from "./layout.ts";
import { legibleScale } from "./scales.ts";
import { useForm } from "./useForm.ts";

/** Past this step a layout takes too long to make for each, so one serves a stretch of them. */
const SHARED = { from: 4096, stretch: 1024 };

function stepLaidOut({ tree, step }: LayoutInput): number {
  if (step <= SHARED.from) return step;
  // Stretches are counted from the end, since the finished tree has been laid out already.
  return tree.steps - SHARED.stretch * Math.floor((tree.steps - step) / SHARED.stretch);
}

/** On a projector the nodes leave out their facts, where that keeps the whole tree in view. */
function fitNumbers(input: LayoutInput, room: Size, corners: [Size, Size]): Layout {
  const isLegible = (layout: Layout) => fitAll(layout, room, corners).k >= legibleScale(input);
  const full = buildLayout(input);
  if (!input.presenting || full.big || isLegible(full)) return full;
  const clear = { ...room, height: room.height - Math.max(corners[0].height, corners[1].height) };
  const tries: Partial<LayoutInput>[] = [{ room: clear }, { form: "bare" }, { form: "bare", room: clear }];
  return tries.map((change) => buildLayout({ ...input, ...change })).find(isLegible) ?? full;
}

/** `corners` are the things that stand in the room's top corners. */
export function useLayout(input: LayoutInput, room: Size, corners: [Size, Size]): Layout {
  const { tree, step, collapsed, preview, look, presenting, records } = input;
  const form = useForm(input, room);
  const laidOut = stepLaidOut(input);
  // A vast layout is not fitted to its room, whose height changes with the step's sentence.
  const isVast = step > SHARED.from && !collapsed?.size && !preview;
  const built = useMemo(
    () => (look === "dots" ? fitDots : fitNumbers)({ ...input, form, room, step: laidOut }, room, corners),
    [
      tree,
      laidOut,
      collapsed,
      preview,
      look,
      presenting,
      records,
      ...(isVast ? [room.width, 0, 0] : [room, ...corners]),
    ],
  );
  return useMemo(() => ({ ...built, step, ahead: step < laidOut }), [built, step]);
}
