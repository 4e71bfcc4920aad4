// The map of an ensemble: its vote so far, and each row as large as it counts.
import type { MapPoint, Task, Vote } from "../../../engine/types.ts";
import { classStamp, coarseTone, moveTo, toneColour } from "../../../ui/colours.ts";
import { PATCH_UNITS, Patches } from "../../../ui/Patches.tsx";
import type { Size } from "../../../ui/useSize.ts";
import type { MapFrame } from "./frame.ts";
import { markArea } from "./Points.tsx";

/** More rows than this change their sizes at once. */
const MOST_SWELLING = 120;

interface Props {
  vote: Vote;
  points: MapPoint[];
  staircase: boolean;
  task: Task;
  frame: MapFrame;
  size: Size;
}

export function VoteLayers({ vote, points, staircase, task, frame, size }: Props) {
  const { left, right, top, bottom } = frame;
  const usual = markArea(points.length);
  const [paths, stamps] = [new Map<number, string>(), new Map<string, string>()];
  let [sticks, rings] = ["", ""];
  for (const [place, point] of points.entries()) {
    const [{ x, y }, times] = [frame.spotOf(point), vote.sizes[place] ?? 1];
    const tone = coarseTone(task, point.tone);
    const [shape, area] = [task === "regress" ? 0 : tone, Math.max(4, Math.round(usual * (times || 0.8)))];
    const stamp = stamps.get(`${shape} ${area}`) ?? classStamp(shape, area);
    stamps.set(`${shape} ${area}`, stamp);
    // Odd keys are the faint rows.
    const key = 2 * tone + Number(times === 0);
    paths.set(key, (paths.get(key) ?? "") + moveTo(x, y) + stamp);
    const predicted = vote.predicted[place];
    if (predicted !== undefined) sticks += `${moveTo(x, y)}V${Math.max(top, Math.min(bottom, frame.y(predicted)))}`;
    if (vote.wrong[place]) rings += moveTo(x, y) + classStamp(undefined, (Math.sqrt(2 * area) + 4) ** 2);
  }
  const scale = [right - left, bottom - top].map((length) => length / PATCH_UNITS);
  const patches = (
    <g transform={`translate(${left} ${top}) scale(${scale.join(" ")})`}>
      <Patches patches={vote.patches} staircase={staircase} task={task} />
    </g>
  );
  return (
    <svg class="map-layer map-vote" {...size} aria-hidden="true">
      <rect class="edge" x={left} y={top} width={right - left} height={bottom - top} />
      {!staircase && patches}
      <path class="residuals" d={sticks} />
      <g class={points.length <= MOST_SWELLING ? "voters swelling" : "voters"}>
        {[...paths].map(([key, d]) => (
          <path key={key} d={d} fill={toneColour(task, key >> 1)} fill-opacity={key % 2 ? 0.3 : 1} />
        ))}
      </g>
      <path class="wrong-rows" d={rings} />
      {staircase && patches}
    </svg>
  );
}
