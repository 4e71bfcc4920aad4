import type { TreeView } from "../engine/types.ts";
import type { Size } from "../ui/useSize.ts";
import { FORMS, type Form } from "./face.ts";
import { inset, largestScale } from "./scales.ts";
import { buildScene, DRAWN_WHOLE } from "./scene.ts";

/** Another form must be this much larger than one listed before it. */
const WORTHWHILE = 1.04;

/** The form in which the finished tree can be shown largest. Its nodes keep that form through every step. */
export function bestForm(tree: TreeView, room: Size): Form {
  if (tree.outline.parent.length > DRAWN_WHOLE || room.width === 0) return "usual";
  const { width, height } = inset(room);
  let best = { form: "usual" as Form, scale: 0 };
  for (const form of FORMS) {
    const { left, right, bottom } = buildScene({ tree, step: tree.steps, room, form });
    const scale = Math.min(largestScale(room), width / (right - left), height / bottom);
    if (scale > WORTHWHILE * best.scale) best = { form, scale };
  }
  return best.form;
}
