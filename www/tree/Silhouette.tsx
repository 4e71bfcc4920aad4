// A big tree from far away: a few paths however many nodes there are.
import { useMemo } from "preact/hooks";
import { at } from "../state/shape.ts";
import { toneColour } from "../ui/colours.ts";
import type { Size } from "../ui/useSize.ts";
import { firstWhere, type Projection, rangesInView } from "./framing.ts";
import { type Layout, levelOf, shows, toneAt } from "./layout.ts";
import { ARIA_HIDDEN } from "./paint.ts";

interface Props {
  layout: Layout;
  room: Size;
  projection: Projection;
  /** The size of a node's dot. Nodes that stand closer than this are drawn as one. */
  dot: number;
}

function trace({ layout, room, projection, dot }: Props) {
  const { x, y, k, ky } = projection;
  const screenX = (spot: number) => Math.round(x + k * at(layout.x, spot));
  const screenY = (spot: number) => Math.round(y + ky * levelOf(layout, spot).top);
  const dots = new Map<number, string>();
  const taken = new Set<number>();
  let bandTop = -Infinity;
  let lines = "";
  for (const { before, after } of rangesInView(layout, room, projection)) {
    if (before === after) continue;
    const top = screenY(before);
    if (top >= bandTop + dot) {
      bandTop = top;
      taken.clear();
    }
    for (let spot = before; spot < after; spot++) {
      const left = screenX(spot);
      const cell = Math.floor(left / dot);
      if (taken.has(cell)) {
        spot = firstWhere(spot, after, (later) => screenX(later) >= (cell + 1) * dot) - 1;
        continue;
      }
      if (!shows(layout, spot)) continue;
      taken.add(cell);
      const above = at(layout.parent, spot);
      const own = toneAt(layout, at(layout.node, spot));
      const tone = layout.tree.task === "regress" ? own & ~15 : own;
      lines += `M${screenX(above)} ${screenY(above)}L${left} ${top}`;
      dots.set(tone, `${dots.get(tone) ?? ""}M${left} ${top}h0`);
    }
  }
  return { lines, dots };
}

export function Silhouette(props: Props) {
  const { layout, room, projection, dot } = props;
  const { x, y, k } = projection;
  const { lines, dots } = useMemo(() => trace(props), [layout, room.width, room.height, x, y, k]);
  return (
    <g class="silhouette" {...ARIA_HIDDEN}>
      <path d={lines} class="twigs" />
      {[...dots].map(([tone, d]) => (
        <path key={tone} d={d} stroke={toneColour(layout.tree.task, tone)} stroke-width={dot} stroke-linecap="round" />
      ))}
    </g>
  );
}
