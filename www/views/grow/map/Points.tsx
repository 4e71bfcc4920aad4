// The rows on the map, and a ring around the one that is pointed at, here or in the tree.
import { useMemo } from "preact/hooks";
import type { MapPoint, MapView, Task } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { keepsSplitsSecret } from "../../../state/guess.ts";
import { pointedRow } from "../../../state/pointers.ts";
import { trailing } from "../../../state/trailing.ts";
import { useView } from "../../../state/useView.ts";
import { classShape, toneColour } from "../../../ui/colours.ts";
import { Scatter } from "../../../ui/Scatter.tsx";
import type { Size } from "../../../ui/useSize.ts";
import type { MapFrame } from "./frame.ts";

/** The fewer the rows, the larger each is drawn. */
export const markArea = (count: number) => (count > 400 ? 14 : count > 60 ? 26 : count > 30 ? 50 : 90);

export function Points({ points, task, frame, size }: { points: MapPoint[]; task: Task; frame: MapFrame; size: Size }) {
  // The frame is made anew whenever the rows or the axes change, but not for a step.
  return useMemo(() => {
    const marks = points.map((point) => ({ ...frame.spotOf(point), tone: point.tone }));
    return (
      <svg class="map-layer map-rows" {...size} aria-hidden="true">
        <Scatter marks={marks} task={task} area={markArea(points.length)} />
      </svg>
    );
  }, [frame]);
}

export function Ring({ shown, picture, frame }: { shown: Shown; picture: MapView; frame: MapFrame }) {
  const row = pointedRow.value;
  const drawn = picture.points.find((point) => point.row === row);
  const options = {
    x: picture.x.column,
    y: picture.y.column,
    guessing: useView(keepsSplitsSecret),
    onlyRow: row,
    rounds: picture.vote && 0,
  };
  const isLeftOut = row !== undefined && !drawn && picture.thinned;
  const alone = useAnswer(() =>
    isLeftOut ? { kind: "map", spec: shown.spec, step: trailing.step.value, options } : undefined,
  );
  const point = drawn ?? alone.value?.points[0];
  if (!point) return null;
  const [{ x, y }, { task }] = [frame.spotOf(point), picture.vote ? shown.table : shown.tree];
  return (
    <g class="pointed">
      <circle cx={x} cy={y} r={9} />
      <path d={classShape(task === "regress" ? 0 : point.tone, 70, x, y)} fill={toneColour(task, point.tone)} />
    </g>
  );
}
