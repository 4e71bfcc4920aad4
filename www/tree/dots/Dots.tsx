// The dots on the page: they travel when the tree changes, and can be pointed at.
import type { Signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DotsView, RowDot } from "../../engine/types.ts";
import { pointedRow } from "../../state/pointers.ts";
import { moveTo } from "../../ui/colours.ts";
import type { Placed } from "../face.ts";
import type { Layout } from "../layout.ts";
import { animate, CALM } from "../motion.ts";
import { ARIA_HIDDEN } from "../paint.ts";
import { Axes, DotPaths, resting } from "./DotPaths.tsx";
import { type Piled, pileUp } from "./piles.ts";
import { type Starts, travelling } from "./travel.ts";

const STEP_MS = 1100;
const DROP_MS = 2600;

/** A dot under the pointer, and where the pointer is in the window. */
export interface PointedDot {
  row: number;
  x: number;
  y: number;
}

export interface DotsOnPage {
  view: DotsView;
  tried: RowDot[] | undefined;
  /** Held-out rows drop from the root, and again whenever this changes. */
  drop: number | undefined;
  pointed: Signal<PointedDot | undefined>;
}

interface Props extends DotsOnPage {
  layout: Layout;
  placed: Placed[];
  placeOf: (spot: number) => Placed;
}

interface DotsState {
  view?: DotsView;
  layout?: Layout;
  drop?: number;
  drawn: Piled[];
  placed: Placed[];
  trip?: { starts: Starts | undefined; time: number };
  stop?: () => void;
}

function startsOf({ drawn, placed }: DotsState): Starts {
  const places = new Map(placed.map((one) => [one.node, one]));
  const starts: Starts = new Map();
  for (const one of drawn) {
    const { x = 0, y = 0 } = places.get(one.node) ?? {};
    starts.set(one.dot.row, [...(starts.get(one.dot.row) ?? []), { ...one, within: { x: one.x - x, y: one.y - y } }]);
  }
  return starts;
}

export function Dots({ layout, placed, placeOf, view, tried, drop, pointed }: Props) {
  const faced = placed.flatMap(({ node, face }) => (face ? node : [])).join();
  const piled = useMemo(() => pileUp(layout, placed, view, tried), [layout, faced, view, tried]);
  const live = useRef<DotsState>({ drawn: [], placed }).current;
  const [, redraw] = useState({});

  const drops = drop !== undefined && (view !== live.view || drop !== live.drop);
  const steps = view === live.view && layout.step !== live.layout?.step;
  if (drops || steps || view !== live.view) {
    live.stop?.();
    const trip =
      (drops || steps) && !CALM.matches ? { starts: drops ? undefined : startsOf(live), time: 0 } : undefined;
    live.trip = trip;
    if (trip) {
      live.stop = animate(drops ? DROP_MS : STEP_MS, (time) => {
        live.trip = time < 1 ? { ...trip, time } : undefined;
        redraw({});
      });
    }
  }
  const ends = resting(piled, placed);
  const drawn = live.trip ? travelling({ layout, placeOf, ...live.trip }, piled, ends) : ends;
  Object.assign(live, { view, layout, drop, drawn, placed });

  const group = useRef<SVGGElement>(null);
  // A dot that moves away is no longer pointed at.
  useLayoutEffect(() => watchPointer(group.current as SVGGElement, () => live.drawn, pointed), [view, layout.step]);
  useLayoutEffect(() => () => live.stop?.(), []);

  const hasLanded = (one: Piled, place: number) => Math.abs(one.y - (ends[place]?.y ?? 0)) < 0.01;
  const isWrong = ({ dot, node }: Piled) => dot.tone !== layout.tree.outline.tone[node];
  const wrong =
    drop === undefined || view.axis ? [] : drawn.filter((one, place) => isWrong(one) && hasLanded(one, place));
  return (
    <g ref={group} class="dots-layer" {...ARIA_HIDDEN}>
      {wrong.length > 0 && <path class="wrong-dots" d={wrong.map((one) => circle(one, 0.56 * one.pitch)).join("")} />}
      <DotPaths layout={layout} dots={drawn} />
      <Axes layout={layout} placed={placed} axis={view.axis} />
      <PointedRing dots={drawn} />
    </g>
  );
}

const circle = ({ x, y }: Piled, r: number) =>
  `${moveTo(x - r, y)}a${r},${r} 0 1 1 ${2 * r},0a${r},${r} 0 1 1 ${-2 * r},0`;

function PointedRing({ dots }: { dots: Piled[] }) {
  const row = pointedRow.value;
  const rings = dots.flatMap((one) => (one.dot.row === row ? circle(one, Math.max(6, 0.6 * one.pitch)) : []));
  return rings.length > 0 ? <path class="pointed-dot" d={rings.join("")} /> : null;
}

/** The dots are a few paths, so the one under the pointer is found by its distance. Returns a way to stop. */
function watchPointer(group: SVGGElement, drawn: () => Piled[], pointed: Signal<PointedDot | undefined>): () => void {
  const point = (to: PointedDot | undefined) => {
    if (to?.row === pointed.peek()?.row) return;
    pointed.value = to;
    pointedRow.value = to?.row;
  };
  const look = ({ clientX, clientY }: PointerEvent) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(group.getScreenCTM()?.inverse());
    const distance = (one: Piled) => Math.hypot(one.x - x, one.y - y);
    const [nearest] = drawn()
      .filter((one) => distance(one) < Math.max(5, 0.75 * one.pitch))
      .sort((a, b) => distance(a) - distance(b));
    point(nearest && { row: nearest.dot.row, x: clientX, y: clientY });
  };
  const listening = new AbortController();
  const [svg, options] = [group.ownerSVGElement, { signal: listening.signal }];
  svg?.addEventListener("pointermove", look, options);
  svg?.addEventListener("pointerdown", look, options);
  // A finger leaves as it lifts, and the row should stay until the next touch.
  svg?.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && point(undefined), options);
  return () => {
    listening.abort();
    point(undefined);
  };
}
