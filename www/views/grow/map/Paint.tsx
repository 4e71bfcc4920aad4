// The layer that takes strokes, and shows each until the map underneath has its rows.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import type { MapView } from "../../../engine/types.ts";
import { pointerIn } from "../../../ui/pointer.ts";
import { Scatter } from "../../../ui/Scatter.tsx";
import type { Size } from "../../../ui/useSize.ts";
import { addStroke } from "./drawing.ts";
import { distanceTo, type MapFrame, type Spot } from "./frame.ts";
import { markArea } from "./Points.tsx";

export interface Brush {
  tone: number;
  className: string;
}

interface Stroke extends Brush {
  /** On the axes' scales. */
  points: Spot[];
  /** Where the pointer was when the last point fell. */
  last: Spot;
  isInTable?: boolean;
}

/** In pixels: how far the pointer goes from one point to the next, and how far a point strays from its track. */
const [SPACING, SCATTER] = [13, 11];

const strayed = (place: number) => place + SCATTER * (2 * Math.random() - 1);

export function Paint({
  picture,
  frame,
  size,
  brush,
}: {
  picture: MapView;
  frame: MapFrame;
  size: Size;
  brush: Brush;
}) {
  const [wet, setWet] = useState<Stroke[]>([]);
  const byPointer = useRef(new Map<number, Stroke>()).current;
  useLayoutEffect(() => setWet((all) => all.filter(({ isInTable }) => !isInTable)), [picture]);

  const onPointerDown = (event: PointerEvent) => {
    const spot = pointerIn(event);
    if (event.button !== 0 || distanceTo(frame, spot) > 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const stroke = { ...brush, points: [frame.valuesAt(spot)], last: spot };
    byPointer.set(event.pointerId, stroke);
    setWet((all) => [...all, stroke]);
  };
  const onPointerMove = (event: PointerEvent) => {
    const stroke = byPointer.get(event.pointerId);
    if (!stroke) return;
    const [from, to] = [stroke.last, pointerIn(event)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (let along = SPACING; along <= length; along += SPACING) {
      stroke.last = { x: from.x + ((to.x - from.x) * along) / length, y: from.y + ((to.y - from.y) * along) / length };
      const spot = { x: strayed(stroke.last.x), y: strayed(stroke.last.y) };
      if (distanceTo(frame, spot) === 0) stroke.points.push(frame.valuesAt(spot));
    }
    setWet((all) => [...all]);
  };
  const finish = async ({ pointerId }: PointerEvent) => {
    const stroke = byPointer.get(pointerId);
    if (!stroke) return;
    byPointer.delete(pointerId);
    stroke.isInTable = await addStroke(stroke.points, stroke.className);
    if (!stroke.isInTable) setWet((all) => all.filter((other) => other !== stroke));
  };

  const marks = wet.flatMap(({ points, tone }) => points.map(({ x, y }) => ({ x: frame.x(x), y: frame.y(y), tone })));
  const { left, top, right, bottom } = frame;
  return (
    <svg
      class="map-paint"
      {...size}
      role="img"
      aria-label={t("draw-canvas")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={finish}
      onPointerCancel={finish}
    >
      <path class="edge" d={`M${left},${top}H${right}V${bottom}H${left}z`} />
      <Scatter marks={marks} task="classify" area={markArea(picture.points.length)} />
    </svg>
  );
}
