// Says, inside each region that has room, which third column the tree asks about there.
import { t } from "../../../../locales/say.ts";
import type { MapView } from "../../../engine/types.ts";
import { textWidth, wrapText } from "../../../ui/text.ts";
import { boxOf, distanceTo, type MapFrame, nearest } from "./frame.ts";

const FONT = { size: 13 };
const LINE = 16;
const PADDING = 5;
const MOST_LINES = 3;

interface Sign {
  x: number;
  top: number;
  lines: string[];
}

/** The signs, each where it covers the fewest rows, and the columns of the regions that are too small for one. */
export function placeSigns(picture: MapView, frame: MapFrame, nameOf: (column: number) => string) {
  const signs: Sign[] = [];
  const unsigned = new Set<number>();
  for (const region of picture.regions) {
    if (region.asks === undefined) continue;
    const { left, right, top, bottom } = boxOf(region, frame, picture.staircase);
    const room = right - left - 2 * PADDING;
    const words = t("map-asks-here", { column: nameOf(region.asks) });
    const lines = room < 60 ? [] : wrapText(words, room, FONT, MOST_LINES + 1);
    const height = lines.length * LINE;
    if (lines.length === 0 || lines.length > MOST_LINES || height + 2 * PADDING > bottom - top) {
      unsigned.add(region.asks);
      continue;
    }
    const [x, half] = [(left + right) / 2, Math.max(...lines.map((line) => textWidth(line, FONT))) / 2];
    const covered = (start: number) => {
      const box = { left: x - half, right: x + half, top: start, bottom: start + height };
      return picture.points.filter((point) => distanceTo(box, { x: frame.x(point.x), y: frame.y(point.y) }) < 3).length;
    };
    signs.push({ x, lines, top: nearest([top + PADDING, bottom - PADDING - height], covered) ?? top });
  }
  return { signs, unsigned: [...unsigned] };
}

export function Signs({ signs }: { signs: Sign[] }) {
  return (
    <g class="signs" font-size={FONT.size} text-anchor="middle">
      {signs.flatMap(({ x, top, lines }) =>
        lines.map((line, index) => (
          <text key={`${x} ${top} ${index}`} x={x} y={top + (index + 1) * LINE - 4}>
            {line}{" "}
          </text>
        )),
      )}
    </g>
  );
}
