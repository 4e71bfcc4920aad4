import { useMemo, useRef } from "preact/hooks";
import type { Size } from "../ui/useSize.ts";
import { FORMS, type Form } from "./face.ts";
import { buildLayout, DRAWN_WHOLE, type LayoutInput } from "./layout.ts";
import { inset, largestScale } from "./scales.ts";

/** Another form must be this much larger than one listed before it. */
const WORTHWHILE = 1.04;
/** Tapered nodes look less alike, so they are only for a tree that would be smaller than this. */
const LARGE_ENOUGH = 0.85;

/** The form in which the finished tree can be shown largest. Its nodes keep that form through every step. */
export function bestForm({ tree, table, look, presenting }: LayoutInput, room: Size): Form {
  if (look === "dots" || tree.outline.parent.length > DRAWN_WHOLE || room.width === 0) return "usual";
  const { width, height } = inset(room);
  let best = { form: "usual" as Form, scale: 0 };
  for (const form of FORMS) {
    if (form === "tapered" && best.scale >= LARGE_ENOUGH) break;
    const { left, right, bottom } = buildLayout({ tree, table, step: tree.steps, room, form });
    const scale = Math.min(largestScale(room, { presenting }), width / (right - left), height / bottom);
    if (scale > WORTHWHILE * best.scale) best = { form, scale };
  }
  return best.form;
}

/** The height changes by a line or two with a step's sentence, which is no reason to reshape the nodes. */
const HEIGHT_IGNORED = 70;

export function useForm(input: LayoutInput, room: Size): Form {
  const height = useRef(room.height);
  if (Math.abs(room.height - height.current) > HEIGHT_IGNORED) height.current = room.height;
  return useMemo(() => bestForm(input, room), [input.tree, input.look, room.width, height.current]);
}
