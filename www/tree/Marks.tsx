// What is drawn over the nodes for a moment: rings, collapse buttons and rows on their way down.
import { t } from "../../locales/say.ts";
import { classColour, toneColour } from "../ui/colours.ts";
import { textWidth } from "../ui/text.ts";
import { branchPath } from "./Drawing.tsx";
import { cornerOf } from "./dots/DotsBox.tsx";
import type { Placed } from "./face.ts";
import type { Layout } from "./layout.ts";

const TAG = { size: 13, weight: 600 };
const MOST_DOTS = 48;

export function Ring({ at, kind, label }: { at: Placed; kind: string; label?: string }) {
  const tag = label ? textWidth(label, TAG) + 14 : 0;
  return (
    <g class={`ring ${kind}`} transform={`translate(${at.x} ${at.y})`}>
      <rect
        x={-at.width / 2 - 2}
        y={-2}
        width={at.width + 4}
        height={at.height + 4}
        rx={2 + (at.face && at.face.bar === undefined ? cornerOf(at.face) : 9)}
      />
      {label && (
        <g class="tag" transform={`translate(0 ${at.height - 2})`}>
          <rect x={-tag / 2} width={tag} height={18} rx={9} />
          <text y={13} text-anchor="middle" font-size={TAG.size} font-weight={TAG.weight}>
            {label}
          </text>
        </g>
      )}
    </g>
  );
}

export function CollapseButton({ at, collapsed }: { at: Placed; collapsed: boolean }) {
  return (
    <g
      class="collapse-button"
      data-node={at.node}
      data-collapses
      transform={`translate(${at.x} ${at.y + at.height + 7})`}
    >
      <title>{t(collapsed ? "drawing-expand" : "drawing-collapse")}</title>
      <circle r={16} class="reach" />
      <circle r={10} />
      <path d={collapsed ? "M-5 0h10M0-5v10" : "M-5 0h10"} />
    </g>
  );
}

/** A dot for every few rows runs down the branch that they took. */
export function Flow({ layout, from, to }: { layout: Layout; from: Placed; to: Placed }) {
  const [all, card] = [from.face?.card.rows, to.face?.card];
  if (!all || !card) return null;
  const dots = (rows: number, colour: string) =>
    Array<string>(Math.round(rows * Math.min(1, MOST_DOTS / all))).fill(colour);
  const colours = card.counts.length
    ? card.counts.flatMap((count, index) => dots(count, classColour(index)))
    : dots(card.rows, toneColour("regress", card.tone));
  const offsetPath = `path("${branchPath(layout, from, to)}")`;
  return (
    <g class="flow">
      {colours.map((fill, index) => (
        // The golden ratio scatters the classes evenly over the time.
        <circle
          key={index}
          r={5}
          fill={fill}
          style={{ offsetPath, animationDelay: `${((index * 0.618) % 1) * 1.1}s` }}
        />
      ))}
    </g>
  );
}
