import type { Task } from "../engine/types.ts";
import { classShape, toneColour } from "./colours.ts";

export interface Mark {
  x: number;
  y: number;
  tone: number;
}

/** Shades closer than this look alike, and share a path. */
const SHADE_STEP = 16;

/** Rows as their classes' shapes, or as shaded dots. One path for each colour keeps a thousand of them cheap. */
export function Scatter({ marks, task, area }: { marks: Mark[]; task: Task; area: number }) {
  const paths = new Map<number, string>();
  for (const { x, y, tone: own } of marks) {
    const tone = task === "regress" ? SHADE_STEP * Math.round(own / SHADE_STEP) : own;
    paths.set(tone, (paths.get(tone) ?? "") + classShape(task === "regress" ? 0 : tone, area, x, y));
  }
  return (
    <g class="scatter">
      {[...paths].map(([tone, path]) => (
        <path key={tone} d={path} fill={toneColour(task, tone)} />
      ))}
    </g>
  );
}
