import type { Task } from "../engine/types.ts";
import { classStamp, coarseTone, moveTo, toneColour } from "./colours.ts";

export interface ScatterDot {
  x: number;
  y: number;
  tone: number;
}

/** Rows as their classes' shapes, or as shaded dots. One path for each colour keeps a thousand of them cheap. */
export function Scatter({ marks, task, area }: { marks: ScatterDot[]; task: Task; area: number }) {
  const centres = new Map<number, string[]>();
  for (const { x, y, tone: own } of marks) {
    const tone = coarseTone(task, own);
    if (!centres.has(tone)) centres.set(tone, []);
    centres.get(tone)?.push(moveTo(x, y));
  }
  return (
    <g class="scatter">
      {[...centres].map(([tone, moves], place) => {
        const stamp = classStamp(task === "regress" ? 0 : tone, area);
        return <path key={place} d={moves.join(stamp) + stamp} fill={toneColour(task, tone)} />;
      })}
    </g>
  );
}
