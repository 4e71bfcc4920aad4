import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { TreeView } from "../engine/types.ts";
import { useAhead } from "../state/ahead.ts";
import type { Size } from "../ui/useSize.ts";
import { fitDots } from "./dots/fit.ts";
import { faceAt } from "./faceAt.ts";
import { fitAll } from "./framing.ts";
import { buildLayout, DRAWN_WHOLE, type Layout, type LayoutInput } from "./layout.ts";
import { describe } from "./NodeBox.tsx";
import { legibleScale } from "./scales.ts";
import { bestForm, useForm } from "./useForm.ts";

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

const layOut = (input: LayoutInput, room: Size, corners: [Size, Size]) =>
  (input.look === "dots" ? fitDots : fitNumbers)({ ...input, room }, room, corners);

const MOST_PREPARED = 3;
/** The last layouts that were made before they showed, each with all that it depends on. */
const prepared = new WeakMap<TreeView, { inputs: unknown[]; layout: Layout }[]>();

const preparedFor = (tree: TreeView, inputs: unknown[]) =>
  prepared.get(tree)?.find((known) => known.inputs.every((one, place) => one === inputs[place]))?.layout;

/**
 * `corners` are the things that stand in the room's top corners. The steps on either side, and the trees that may come
 * `next`, are laid out ahead.
 */
export function useLayout(
  input: LayoutInput,
  room: Size,
  corners: [Size, Size],
  next?: ReadonlySignal<TreeView | undefined>,
): Layout {
  const { tree, step, collapsed, preview, look, presenting, isMember, records } = input;
  const form = useForm(input, room);
  const laidOut = stepLaidOut(input);
  // A vast layout is not fitted to its room, whose height changes with the step's sentence.
  const isVast = step > SHARED.from && !collapsed?.size && !preview;
  const setting = [look, presenting, isMember, records, ...(isVast ? [room.width, 0, 0] : [room, ...corners])];
  const inputsOf = ({ step, form, collapsed, preview }: LayoutInput) => [
    ...[step, form, collapsed?.size ? collapsed : undefined, preview],
    ...setting,
  ];
  const wanted = { ...input, form, step: laidOut };
  const inputs = inputsOf(wanted);
  const built = useMemo(() => preparedFor(tree, inputs) ?? layOut(wanted, room, corners), [tree, ...inputs]);

  const prepare = (coming: LayoutInput) => {
    const [{ tree }, inputs] = [coming, inputsOf(coming)];
    if (preparedFor(tree, inputs)) return;
    const layout = layOut(coming, room, corners);
    prepared.set(tree, [{ inputs, layout }, ...(prepared.get(tree) ?? [])].slice(0, MOST_PREPARED));
    for (const node of layout.big ? [] : layout.node) {
      const face = faceAt(layout, node, (node) => tree.cards[node]);
      if (face) describe(face, tree);
    }
  };
  useAhead(() => {
    if (step >= tree.steps || preview || built.big) return;
    for (const near of step > 0 ? [step + 1, step - 1] : [1]) prepare({ ...wanted, step: near });
  }, [built]);
  useEffect(
    () =>
      next?.subscribe((tree) => {
        if (!tree || tree.nodeCount > DRAWN_WHOLE) return;
        const finished = { ...input, tree, step: tree.steps, collapsed: undefined, preview: undefined };
        prepare({ ...finished, form: bestForm(finished, room) });
      }),
    [input.table, ...setting],
  );
  return useMemo(() => ({ ...built, step, ahead: step < laidOut }), [built, step]);
}
