import { list, say, t } from "../../locales/say.ts";
import type { TreeView } from "../engine/types.ts";
import { ClassRects, countsInWords } from "../ui/classes.tsx";
import { classColour, classShape, toneColour } from "../ui/colours.ts";
import { memo } from "../ui/memo.ts";
import type { Font } from "../ui/text.ts";
import { BAR, CELL, COUNT, FACT, type Face, factsOf, PAD, titleOf } from "./face.ts";
import { INK, PAPER, SOFT } from "./paint.ts";

const LONGEST_DESCRIPTION = 1500;
const NONE_COUNTED = { ...SOFT, "font-weight": 400 };

const descriptions = new WeakMap<Face, string>();

/** All that the node says, uncut: its tooltip, and its name for a screen reader. */
export function describe(face: Face, tree: TreeView): string {
  const description = descriptions.get(face) ?? inWords(face, tree);
  descriptions.set(face, description);
  return description;
}

function inWords({ card, role }: Face, tree: TreeView): string {
  const title = titleOf(card, role);
  const lines = [
    card.answer !== undefined && t("drawing-if", { answer: card.answer }),
    t("drawing-does", { role, title }),
    card.rows > 0 &&
      card.counts.length > 0 &&
      t("drawing-counts", { counts: countsInWords(card.counts, tree.classes) }),
    say(list("commas", factsOf(card, role))),
  ];
  return lines.flatMap((line) => (line ? line.slice(0, LONGEST_DESCRIPTION) : [])).join("\n");
}

/** No component, since a step may draw a hundred of them. */
export const textLines = (lines: string[], top: number, font: Font & { line: number }, paint: typeof INK) =>
  lines.map((line, index) => (
    <text
      {...paint}
      y={top + (index + 0.5) * font.line + 0.35 * font.size}
      font-size={font.size}
      font-weight={font.weight}
      text-anchor="middle"
    >
      {line}
    </text>
  ));

/** A node, with the middle of its top edge at the origin. */
export const NodeBox = memo(({ face, tree }: { face: Face; tree: TreeView }) => {
  const { card, role, width, height, aside, facts } = face;
  const colour = toneColour(tree.task, card.tone);
  const box = { x: -width / 2, width, height, rx: 9 };
  const solid = role === "split" || role === "leaf";
  return (
    <>
      <title>{describe(face, tree)}</title>
      <rect {...box} {...PAPER} stroke-width={1.2} stroke-dasharray={solid ? undefined : "5 4"} />
      {role === "leaf" && <rect {...box} fill={colour} fill-opacity={0.13} stroke={colour} stroke-width={1.6} />}
      {...textLines(face.title, PAD.y, face.titleFont, face.bar === undefined ? SOFT : INK)}
      {face.bar !== undefined && <Bar face={face} y={face.bar} colour={colour} />}
      {/* A transform on each count would make it a piece to be painted apart. */}
      {face.counts.map(({ index, x, y }) => (
        <path key={index} d={classShape(index, 52, x + 5, y)} fill={classColour(index)} />
      ))}
      <g font-size={COUNT.size} font-weight={COUNT.weight}>
        {face.counts.map(({ text, x, y }, place) => (
          <text key={place} {...(text === "0" ? NONE_COUNTED : INK)} x={x + CELL.mark} y={y + 0.35 * COUNT.size}>
            {text}
          </text>
        ))}
      </g>
      {aside && (
        <text {...SOFT} x={aside.x} y={aside.y + 0.35 * COUNT.size} font-size={FACT.size} text-anchor="end">
          {aside.text}
        </text>
      )}
      {...textLines(facts, height - PAD.y - facts.length * FACT.line, FACT, SOFT)}
    </>
  );
});

/** The shares of the classes or, for regression, where the mean lies on the scale. */
function Bar({ face, y, colour }: { face: Face; y: number; colour: string }) {
  const width = face.width - 2 * PAD.x;
  const place = { x: -width / 2, y, width, height: BAR.height };
  if (face.card.counts.length > 0) {
    return (
      <g class="shares">
        <ClassRects counts={face.card.counts} {...place} />
      </g>
    );
  }
  return (
    <>
      <rect {...place} rx={3} fill={colour} fill-opacity={0.22} />
      <rect {...place} rx={3} fill={colour} width={6 + ((width - 6) * face.card.tone) / 255} />
    </>
  );
}
