// Like the place names on a map, the nodes that have room keep their titles when a big tree is seen from far away.
import type { CardOf } from "../state/cards.ts";
import { at, NONE } from "../state/shape.ts";
import { toneColour } from "../ui/colours.ts";
import { withShortNames } from "../ui/names.ts";
import { fitText, textWidth } from "../ui/text.ts";
import type { Size } from "../ui/useSize.ts";
import { isReal } from "./Drawing.tsx";
import { dotsWords } from "./dots/face.ts";
import { titleOf } from "./face.ts";
import { faceAt } from "./faceAt.ts";
import { type Projection, rangesInView, toolsHeight } from "./framing.ts";
import { type Layout, levelOf, rowsAt, shows, topOf } from "./layout.ts";
import { describe, textLines } from "./NodeBox.tsx";
import { ARIA_HIDDEN, INK, PILL } from "./paint.ts";

const BOX = { width: 140, height: 22 };
const FONT = { size: 12.5, weight: 550, line: BOX.height };
/** How much larger the labels are on a projector. */
const PROJECTED = 1.3;
/** "≤ 1…" would be read as another number than 185.5. */
const CUT_THRESHOLD = /\s[≤<][^≤<]*…$/;
const MOST = { labels: 20, tried: 3000 };

export interface DistantLabel {
  spot: number;
  x: number;
  y: number;
}

/** The chosen node comes first, and then those with the most rows. None overlaps another. */
export function chooseLabels(
  layout: Layout,
  room: Size,
  projection: Projection,
  [legend, tools]: [Size, Size],
  chosenNode = NONE,
): DistantLabel[] {
  const enlarged = layout.presenting ? PROJECTED : 1;
  const box = { width: enlarged * BOX.width, height: enlarged * BOX.height };
  const chosen = layout.spotOf[chosenNode] ?? NONE;
  const spots: number[] = [];
  for (const { from, to } of rangesInView(layout, room, projection)) {
    for (let spot = from; spot < to && spots.length < MOST.tried; spot++) if (shows(layout, spot)) spots.push(spot);
  }
  const rows = (spot: number) => rowsAt(layout, at(layout.node, spot));
  const labels: DistantLabel[] = [];
  for (const spot of [...(chosen === NONE ? [] : [chosen]), ...spots.sort((a, b) => rows(b) - rows(a))]) {
    const x = projection.x + projection.k * at(layout.x, spot);
    const level = levelOf(layout, spot);
    const y = projection.y + projection.ky * (topOf(layout, spot) + (layout.big ? 0 : level.height / 3));
    // In a tree that is drawn whole, a label stands over its own card and must hide no other.
    const near = (other: number) =>
      layout.level[other] === layout.level[spot] &&
      projection.k * (Math.abs(at(layout.x, other) - at(layout.x, spot)) - at(layout.width, other) / 2) < box.width / 2;
    if (!layout.big && (near(spot - 1) || near(spot + 1))) continue;
    const touches = (label: DistantLabel) =>
      Math.abs(label.x - x) < box.width + 16 && Math.abs(label.y - y) < box.height + (layout.big ? 14 : 2);
    const covered =
      (x - box.width / 2 < legend.width && y - box.height / 2 < legend.height) ||
      (x + box.width / 2 > room.width - tools.width && y - box.height / 2 < toolsHeight(tools, layout, projection.k));
    const cutOff = x < box.width / 2 || x > room.width - box.width / 2;
    if (
      ((covered || cutOff) && spot > 0 && spot !== chosen) ||
      !isReal(layout, at(layout.node, spot)) ||
      labels.some(touches)
    )
      continue;
    if (labels.push({ spot, x, y }) === MOST.labels) break;
  }
  return labels.sort((a, b) => at(layout.order, a.spot) - at(layout.order, b.spot));
}

interface Props {
  layout: Layout;
  labels: DistantLabel[];
  cardOf: CardOf;
  selected: number | undefined;
  /** Makes them the tree's items, where there are no cards. */
  item?: (spot: number) => Record<string, unknown>;
}

export function DistantLabels({ layout, labels, cardOf, selected, item }: Props) {
  return (
    <>
      {labels.map(({ spot, x, y }) => {
        const node = at(layout.node, spot);
        const face = faceAt(layout, node, cardOf);
        if (!face) return null;
        const title = layout.bins ? dotsWords(face.card, face.role).title : titleOf(face.card, face.role);
        const text = fitText(withShortNames(layout.table, title), BOX.width - 16, FONT).replace(CUT_THRESHOLD, "…");
        const width = textWidth(text, FONT) + 16;
        const box = { x: -width / 2, width, height: BOX.height, rx: 7 };
        const colour = toneColour(layout.tree.task, face.card.tone);
        return (
          <g
            key={node}
            transform={`translate(${x} ${y}) scale(${layout.presenting ? PROJECTED : 1}) translate(0 ${-BOX.height / 2})`}
            {...(item ? { class: "node", ...item(spot) } : { class: "distant-label", ...ARIA_HIDDEN })}
          >
            <title>{describe(face, layout.tree)}</title>
            <rect {...box} {...PILL} />
            <rect {...box} fill={colour} fill-opacity={face.role === "split" ? 0 : 0.15} stroke={colour} />
            {node === selected && <rect {...box} class="ring" />}
            {...textLines([text], 0, FONT, INK)}
          </g>
        );
      })}
    </>
  );
}
