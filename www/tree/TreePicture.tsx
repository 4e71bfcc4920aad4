// The whole tree as an SVG that needs no style sheet, for saving and printing.
import type { TreeView } from "../engine/types.ts";
import type { CardOf } from "../state/cards.ts";
import { classColour, classShape, toneColour } from "../ui/colours.ts";
import { FONT_FAMILY, fitText, textWidth } from "../ui/text.ts";
import { Branches, Nodes, place } from "./Drawing.tsx";
import { INK } from "./paint.ts";
import type { Scene } from "./scene.ts";

const MARGIN = 16;
const KEY = { size: 14, line: 22, widest: 200 };

function placeKeys({ classes, scale }: TreeView, width: number) {
  const keys = scale
    ? scale.map((mean, end) => ({ name: `mean ${mean}`, colour: toneColour("regress", 255 * end), shape: 1 }))
    : classes.map((name, index) => ({ name, colour: classColour(index), shape: index }));
  let [x, y] = [0, 0];
  return keys.map((key) => {
    const name = fitText(key.name, Math.min(KEY.widest, width - 16), KEY);
    const length = textWidth(name, KEY) + 16;
    if (x > 0 && x + length > width) [x, y] = [0, y + KEY.line];
    x += length + 14;
    return { ...key, name, x: x - length - 14, y };
  });
}

/** What the colours mean, for the top of a picture. */
export function legendOf(tree: TreeView, width: number) {
  const keys = placeKeys(tree, width);
  const drawing = keys.map(({ name, colour, shape, x, y }, index) => (
    <g key={index} transform={`translate(${MARGIN + x + 6} ${MARGIN + y + 8})`}>
      <path d={classShape(shape, 80)} fill={colour} />
      <text {...INK} x={10} y={5} font-size={KEY.size}>
        {name}
      </text>
    </g>
  ));
  return { drawing, bottom: MARGIN + (keys.at(-1)?.y ?? 0) + KEY.line };
}

/** Make the scene with `buildScene({ tree, step })`, and get the cards with `fetchCards(grown, [...scene.node])`. */
export function TreePicture({ scene, cardOf }: { scene: Scene; cardOf: CardOf }) {
  const inner = Math.ceil(scene.right - scene.left);
  const legend = legendOf(scene.tree, inner);
  const top = legend.bottom + 8;
  const [width, height] = [inner + 2 * MARGIN, Math.ceil(top + scene.bottom + MARGIN)];
  const placeOf = (spot: number) => place(scene, spot, cardOf);
  const drawing = { scene, placeOf, placed: [...scene.node.keys()].map(placeOf) };
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} font-family={FONT_FAMILY} role="img">
      <title>Decision tree</title>
      <rect width={width} height={height} fill="#ffffff" />
      {legend.drawing}
      <g transform={`translate(${MARGIN - scene.left} ${top})`}>
        <Branches {...drawing} />
        <Nodes {...drawing} />
      </g>
    </svg>
  );
}
