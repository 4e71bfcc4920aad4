// All the dots as one path for each colour, and the axes that they lie on. It needs no style sheet.
import { say } from "../../../locales/say.ts";
import type { DotsView } from "../../engine/types.ts";
import { classStamp, coarseTone, moveTo, toneColour } from "../../ui/colours.ts";
import { brief, textWidth } from "../../ui/text.ts";
import type { Placed } from "../face.ts";
import type { Layout } from "../layout.ts";
import { FADED, INK, PAPER, SOFT } from "../paint.ts";
import { AXIS_ROOM, RECORD } from "./face.ts";
import { along, type Piled } from "./piles.ts";

/** How much of its square a dot covers. */
const COVERED = 0.46;

const shorter = (a: string, b: string) => (a.length <= b.length ? a : b);

/** The same dots, from the layout's origin. */
export function resting(piled: Piled[], placed: Placed[]): Piled[] {
  const places = new Map(placed.map((one) => [one.node, one]));
  return piled.map(({ dot, node, x, y, pitch }) => {
    const origin = places.get(node);
    return { dot, node, x: x + (origin?.x ?? 0), y: y + (origin?.y ?? 0), pitch };
  });
}

export function DotPaths({ layout: { tree }, dots }: { layout: Layout; dots: Piled[] }) {
  const numeric = tree.task === "regress";
  const [paths, stamps] = [new Map<number, string>(), new Map<string, string>()];
  for (const { dot, x, y, pitch } of dots) {
    const tone = coarseTone(tree.task, dot.tone);
    const [shape, area] = [numeric ? undefined : tone, Math.ceil(COVERED * pitch ** 2 * (dot.size ?? 1) * dot.part)];
    const stamp = stamps.get(`${shape} ${area}`) ?? classStamp(shape, area);
    stamps.set(`${shape} ${area}`, stamp);
    paths.set(tone, (paths.get(tone) ?? "") + moveTo(x, y) + stamp);
  }
  // Without a rim, heavy dots would melt into one block.
  const rim = dots.some(({ dot }) => (dot.size ?? 1) > 1) ? { class: "dots rimmed", stroke: PAPER.fill } : {};
  return (
    <g class="dots" {...rim}>
      {[...paths].map(([tone, d]) => (
        <path key={tone} d={d} fill={toneColour(tree.task, tone)} />
      ))}
    </g>
  );
}

/** Under each pile of numbers: a line from the lowest to the highest, and a mark at the mean. All lines are alike. */
export function Axes({ layout, placed, axis }: { layout: Layout; placed: Placed[]; axis: DotsView["axis"] }) {
  if (!axis) return null;
  const [low, high] = axis.map(({ value, text }) => shorter(brief(value), say(text))) as [string, string];
  const endsWidth = textWidth(low + high, RECORD) + 12;
  const bins = placed.flatMap(({ face, x, y, node }) =>
    face?.pile ? [{ node, mean: face.card.mean ?? 0, ...face.pile, left: x - face.pile.width / 2, y }] : [],
  );
  const lines = bins.map(({ left, y, bottom, width }) => `${moveTo(left, y + bottom + 1)}h${width}`);
  const means = bins.map(({ left, y, bottom, top, width, mean }) => {
    const x = left + 2 + (width - 4) * along(axis, mean);
    return `${moveTo(x - 0.75, y + top)}h1.5v${bottom - top + 4}h-1.5z`;
  });
  return (
    <g class="dot-axes" font-size={RECORD.size}>
      <path d={lines.join("")} stroke={FADED} />
      <path d={means.join("")} {...INK} />
      {bins
        .filter(({ width }) => width >= endsWidth)
        .slice(0, layout.grounded ? 1 : undefined)
        .map(({ node, left, y, bottom, width }) => (
          <g key={node} {...SOFT} transform={`translate(${left} ${y + bottom + AXIS_ROOM - 1})`}>
            <text>{low}</text>
            <text x={width} text-anchor="end">
              {high}
            </text>
          </g>
        ))}
    </g>
  );
}
