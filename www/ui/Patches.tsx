// What some members predict all over a map: boxes whose colour is deeper the clearer the vote is, or a staircase.
import type { Task } from "../engine/types.ts";
import { toneColour } from "./colours.ts";

/** The width and the height of the picture. */
export const PATCH_UNITS = 4096;
/** The opacity of a unanimous vote. */
const DEEPEST = 0.34;

interface Props {
  /** Six numbers a box: left, right, top, bottom, tone, and strength in hundredths. */
  patches: Uint32Array;
  staircase: boolean;
  task: Task;
}

export function Patches({ patches, staircase, task }: Props) {
  const paths = new Map<number, string>();
  let [stairs, reached] = ["", -1];
  for (let place = 0; place < patches.length; place += 6) {
    const [left = 0, right = 0, top, bottom, tone = 0, strength = 0] = patches.subarray(place, place + 6);
    const paint = 101 * tone + strength;
    if (staircase) stairs += `${left === reached ? "L" : "M"}${left},${top}H${right}`;
    else paths.set(paint, `${paths.get(paint) ?? ""}M${left},${top}H${right}V${bottom}H${left}z`);
    reached = right;
  }
  if (staircase) return <path class="stairs" d={stairs} fill="none" vector-effect="non-scaling-stroke" />;
  return (
    <g shape-rendering="crispEdges">
      {[...paths].map(([paint, d]) => (
        <path
          key={paint}
          d={d}
          fill={toneColour(task, Math.floor(paint / 101))}
          fill-opacity={(DEEPEST * (paint % 101)) / 100}
        />
      ))}
    </g>
  );
}
