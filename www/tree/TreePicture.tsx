// The whole tree as an SVG that needs no style sheet, for saving and printing.
import { t } from "../../locales/say.ts";
import type { DotsView, TreeView } from "../engine/types.ts";
import type { CardOf } from "../state/cards.ts";
import { classColour, classShape, toneColour } from "../ui/colours.ts";
import { FONT_FAMILY, fitText, textWidth, wrapText } from "../ui/text.ts";
import { Branches, Nodes, place } from "./Drawing.tsx";
import { Axes, DotPaths, resting } from "./dots/DotPaths.tsx";
import { pileUp } from "./dots/piles.ts";
import type { Layout } from "./layout.ts";
import { INK } from "./paint.ts";

const MARGIN = 16;
const KEY = { size: 14, line: 22, widest: 200 };
const HEADING = { size: 14, weight: 600, lines: 3 };
/** Leaves room for the heading above a tree of one node. */
const NARROWEST = 260;

function placeKeys({ classes, scale }: TreeView, width: number) {
  const keys = scale
    ? scale.map((mean, end) => ({
        name: t("picture-mean", { mean }),
        colour: toneColour("regress", 255 * end),
        shape: 1,
      }))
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

/** For the top of a picture: what is predicted, any caption and, given a tree, what its colours mean. */
export function legendOf(
  target: string,
  tree: TreeView | undefined,
  width: number,
  ...captions: (string | undefined)[]
) {
  const headings = [t("picture-target", { target }), ...captions.flatMap((caption) => caption || [])];
  const lines = headings.flatMap((text) => wrapText(text, width, HEADING, HEADING.lines));
  const heading = lines.map((line, index) => (
    <text
      key={index}
      {...INK}
      x={MARGIN}
      y={MARGIN + 13 + index * KEY.line}
      font-size={HEADING.size}
      font-weight={HEADING.weight}
    >
      {line}
    </text>
  ));
  const top = MARGIN + lines.length * KEY.line;
  const keys = tree ? placeKeys(tree, width) : [];
  const colours = keys.map(({ name, colour, shape, x, y }, index) => (
    <g key={index} transform={`translate(${MARGIN + x + 6} ${top + y + 8})`}>
      <path d={classShape(shape, 80)} fill={colour} />
      <text {...INK} x={10} y={5} font-size={KEY.size}>
        {name}
      </text>
    </g>
  ));
  return { drawing: [heading, colours], bottom: top + (keys.at(-1)?.y ?? -KEY.line) + KEY.line };
}

interface Props {
  layout: Layout;
  target: string;
  /** Which tree it is, unless it is the finished one on all rows. */
  caption?: string;
  cardOf: CardOf;
  dots?: DotsView;
}

/** Make the layout with `buildLayout({ tree, table, step })`, and get the cards with `fetchCards(grown, [...layout.node])`. */
export function TreePicture({ layout, target, caption, cardOf, dots }: Props) {
  const inner = Math.max(NARROWEST, Math.ceil(layout.right - layout.left));
  const perDot = dots && dots.rowsPerDot > 1 ? t("drawing-rows-per-dot", { rows: dots.rowsPerDot }) : undefined;
  const legend = legendOf(target, layout.tree, inner, caption, perDot);
  const top = legend.bottom + 8;
  const [width, height] = [inner + 2 * MARGIN, Math.ceil(top + layout.bottom + MARGIN)];
  const placeOf = (spot: number) => place(layout, spot, cardOf);
  const drawing = { layout, placeOf, placed: [...layout.node.keys()].map(placeOf) };
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} font-family={FONT_FAMILY} role="img">
      <title>{t("picture-tree-title")}</title>
      <rect width={width} height={height} fill="#ffffff" />
      {legend.drawing}
      <g transform={`translate(${(width - layout.left - layout.right) / 2} ${top})`}>
        <Branches {...drawing} />
        <Nodes {...drawing} />
        {dots && <DotPaths layout={layout} dots={resting(pileUp(layout, drawing.placed, dots), drawing.placed)} />}
        {dots && <Axes layout={layout} placed={drawing.placed} axis={dots.axis} />}
      </g>
    </svg>
  );
}
