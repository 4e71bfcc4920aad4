import type { TreeView } from "../../engine/types.ts";
import { toneColour } from "../../ui/colours.ts";
import { memo } from "../../ui/memo.ts";
import { type Face, PAD } from "../face.ts";
import { describe, textLines } from "../NodeBox.tsx";
import { INK, PAPER, SOFT } from "../paint.ts";
import { isBin, RECORD } from "./face.ts";

export const cornerOf = ({ role, height }: Face) => (isBin(role) ? 9 : Math.min(15, height / 2));

/** A question or an empty bin, with the middle of its top edge at the origin. */
export const DotsBox = memo(({ face, tree }: { face: Face; tree: TreeView }) => {
  const { card, role, width, height, title, titleFont, facts } = face;
  const colour = toneColour(tree.task, card.tone);
  const box = { x: -width / 2, width, height, rx: cornerOf(face) };
  const [titleHeight, factsHeight] = [title.length * titleFont.line, facts.length * RECORD.line];
  const factsTop = isBin(role) ? height - PAD.y - 1 - factsHeight : (height + titleHeight - factsHeight) / 2;
  const solid = role === "split" || role === "leaf";
  return (
    <>
      <title>{describe(face, tree)}</title>
      <rect {...box} {...PAPER} stroke-width={1.4} stroke-dasharray={solid ? undefined : "5 4"} />
      {role === "leaf" && <rect {...box} fill={colour} fill-opacity={0.11} stroke={colour} stroke-width={1.6} />}
      {...textLines(title, factsTop - titleHeight, titleFont, solid || role === "so-far" ? INK : SOFT)}
      {...textLines(facts, factsTop, RECORD, SOFT)}
    </>
  );
});
