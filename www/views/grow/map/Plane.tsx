// The layer that the pointer works on: it points at rows and regions, selects a region's node, and drags a cut.
import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MapCut, MapView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { hoveredNode, pointedRow } from "../../../state/pointers.ts";
import { selectNode } from "../../../state/position.ts";
import { trailing } from "../../../state/trailing.ts";
import type { PointedDot } from "../../../tree/dots/Dots.tsx";
import { PointedRow } from "../../../tree/Popovers.tsx";
import { pointerIn, zoomOf } from "../../../ui/pointer.ts";
import type { Size } from "../../../ui/useSize.ts";
import { boxOf, distanceTo, lineOf, type MapFrame, nearest, type Spot } from "./frame.ts";
import { Regions } from "./Regions.tsx";
import type { DraggedCut } from "./useDraggedCut.ts";

interface Props {
  shown: Shown;
  picture: MapView;
  frame: MapFrame;
  size: Size;
  label: string;
  dragged: DraggedCut;
}

const reachOf = ({ pointerType }: PointerEvent) => (pointerType === "touch" ? 14 : 5);
/** A press that moves less than this is a click. */
const SLACK = 3;

/** A cut between categories has nowhere to slide to. */
export const movableCuts = ({ cuts, x, y }: MapView) =>
  cuts.filter(({ column }) => (column === x.column ? x : y).categories.length === 0);

export function Plane({ shown, picture, frame, size, label, dragged }: Props) {
  const isCurrent = shown === trailing.shown.value;
  const [near, setNear] = useState<MapCut>();
  const dot = useSignal<PointedDot | undefined>(undefined);
  const zoom = useRef(1);
  const press = useRef<{ cut: MapCut | undefined; from: Spot; hasMoved: boolean } | undefined>(undefined);
  const axisOf = (cut: MapCut) => (cut.column === picture.x.column ? "x" : "y");

  const under = (event: PointerEvent) => {
    const [spot, reach] = [pointerIn(event), reachOf(event)];
    if (!isCurrent) return { spot };
    const cut = nearest(movableCuts(picture), (one) => distanceTo(lineOf(one, picture, frame), spot), reach);
    const point = nearest(
      picture.points,
      (one) => {
        const { x, y } = frame.spotOf(one);
        return Math.hypot(x - spot.x, y - spot.y);
      },
      reach + 2,
    );
    const region = nearest(picture.regions, (one) => distanceTo(boxOf(one, frame, picture.staircase), spot), 0);
    zoom.current = zoomOf(event.currentTarget as Element);
    const found = point && { row: point.row, x: event.clientX, y: event.clientY };
    return { spot, cut, dot: found, node: (cut ?? region)?.node };
  };
  const pointAt = (found: Partial<ReturnType<typeof under>>) => {
    setNear(found.cut);
    dot.value = found.dot;
    pointedRow.value = found.dot?.row;
    hoveredNode.value = found.node;
  };
  useEffect(() => () => pointAt({}), [frame]);

  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const { spot, cut } = under(event);
    press.current = { cut, from: spot, hasMoved: false };
    if (cut) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent) => {
    const held = press.current;
    if (!held?.cut) return pointAt(under(event));
    const spot = pointerIn(event);
    held.hasMoved ||= Math.hypot(spot.x - held.from.x, spot.y - held.from.y) > SLACK;
    if (!held.hasMoved || !isCurrent) return;
    pointAt({ cut: held.cut });
    dragged.move({ node: held.cut.node, column: held.cut.column, to: frame.valuesAt(spot)[axisOf(held.cut)] });
  };
  const onPointerUp = (event: PointerEvent) => {
    const found = press.current?.hasMoved === false && under(event);
    press.current = undefined;
    if (!found) return;
    selectNode(found.node);
    // A finger cannot hover, so its tap points at the row until the next one.
    pointAt(found);
  };
  const onPointerLeave = ({ pointerType }: PointerEvent) => {
    press.current = undefined;
    pointAt({ dot: pointerType === "touch" ? dot.peek() : undefined });
  };

  return (
    <>
      <svg
        class={near ? `map-plane moves-${axisOf(near)}` : "map-plane"}
        {...size}
        role="img"
        aria-label={label}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerLeave={onPointerLeave}
        // A finger on a cut drags it, and anywhere else scrolls the page.
        onTouchStart={(event) => press.current?.cut && event.preventDefault()}
      >
        <Regions
          tree={shown.tree}
          picture={picture}
          frame={frame}
          isCurrent={isCurrent}
          gripped={dragged.trial?.node ?? near?.node}
        />
      </svg>
      {/* The card is placed in the window's pixels, so it undoes the panel's zoom. */}
      <div style={{ zoom: 1 / zoom.current }}>
        <PointedRow grown={shown} pointed={dot} heldOut={false} />
      </div>
    </>
  );
}
