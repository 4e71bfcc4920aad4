// Pans and zooms by hand, and glides to where the page wants to look.
import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { beginTask } from "../engine/busy.ts";
import { at, NONE } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { type Camera, fitAll, follow, nearestSpot, project } from "./framing.ts";
import { type Layout, levelOf } from "./layout.ts";
import { READABLE } from "./scales.ts";

const GLIDE_MS = 320;
const MOST_ZOOM = 4;
/** Below this scale the buttons zoom in longer strides. */
const DISTANT = 0.15;
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** The layout before this one, and how far the nodes have come from it, from 0 to 1. */
export interface Glide {
  from: Layout;
  share: number;
}

interface Live {
  camera: Camera;
  glide?: Glide;
  layout: Layout;
  aimedAt?: Layout["tree"];
  byHand: boolean;
  stop: () => void;
}

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

const isSame = (a: Camera, b: Camera) => a.x === b.x && a.y === b.y && a.k === b.k;

/** Calls `draw` on each frame, with a share that eases up to 1. Returns a way to stop. */
function animate(draw: (share: number) => void): () => void {
  const endTask = beginTask();
  const start = performance.now();
  let frame = 0;
  const tick = () => {
    const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
    draw(1 - (1 - time) ** 3);
    if (time < 1) frame = requestAnimationFrame(tick);
    else endTask();
  };
  // The coming frame has been drawn already, at the start of the way.
  frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(tick);
  });
  return () => {
    cancelAnimationFrame(frame);
    endTask();
  };
}

export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  layout: Layout,
  room: Size,
  corners: [Size, Size],
  focus: number | undefined,
) {
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(5), []);
  // It is kept out of the hook's state, so that a new layout is aimed at and drawn in one render.
  const live = useRef<Live>({ camera: { x: 0, y: 0, k: 1 }, layout, byHand: false, stop: () => {} }).current;
  const [, redraw] = useState({});
  const whole = fitAll(layout, room, corners);
  const spot = layout.spotOf[focus ?? NONE] ?? NONE;
  const leastZoom = Math.min(whole.k * 0.7, READABLE);

  const aim = (camera: Camera, glide?: Glide) => {
    Object.assign(live, { camera, glide, aimedAt: live.layout.tree });
    if (svg.current) select(svg.current).property("__zoom", new ZoomTransform(camera.k, camera.x, camera.y));
  };

  const show = (camera: Camera, glide?: Glide) => {
    if (glide !== live.glide || !isSame(camera, live.camera)) redraw({});
    aim(camera, glide);
  };

  const moveTo = (to: Camera, before = layout, begin = show) => {
    const from = live.camera;
    const far = Math.abs(from.x / from.k - to.x / to.k) * to.k > 3 * room.width;
    const changesDetail = layout.big && Math.min(from.k, to.k) < READABLE;
    // From one tried threshold to the next the nodes keep their places.
    const holds = before === layout || (layout.preview && layout.preview.node === before.preview?.node);
    const still = holds && isSame(from, to);
    live.stop();
    if (still || far || changesDetail || before.tree !== layout.tree || !before.room?.width || CALM.matches)
      return begin(to);
    begin(from, { from: before, share: 0 });
    live.stop = animate((share) =>
      show(
        { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), k: mix(from.k, to.k, share) },
        share < 1 ? { from: before, share } : undefined,
      ),
    );
  };

  behaviour
    .scaleExtent([leastZoom, MOST_ZOOM])
    .extent([
      [0, 0],
      [room.width, room.height],
    ])
    // Some of the tree always stays in view.
    .constrain((wanted) => {
      const { x, y, k } = project(layout, room, { x: wanted.x, y: wanted.y, k: wanted.k });
      const within = (value: number, low: number, high: number) => Math.max(low + 60, Math.min(high - 60, value));
      const top = y === wanted.y ? within(y, -k * layout.bottom, room.height) : y;
      return new ZoomTransform(k, within(x, -k * layout.right, room.width - k * layout.left), top);
    })
    .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      live.stop();
      live.byHand = true;
      show({ x, y, k });
    });

  useLayoutEffect(() => {
    if (svg.current) select(svg.current).call(behaviour).on("dblclick.zoom", null);
    return () => live.stop();
  }, []);

  useMemo(() => {
    const before = live.layout;
    live.layout = layout;
    if (room.width === 0) return;
    if (before.tree !== layout.tree || layout.step === 0) live.byHand = false;
    const free = !live.byHand && (whole.k >= READABLE || spot === NONE);
    const from = before.tree === layout.tree ? live.camera : whole;
    moveTo(free ? whole : spot === NONE ? from : follow(layout, room, spot, from), before, aim);
  }, [layout, focus, whole.k, whole.y]);

  return {
    /** Nothing until it has been aimed at this tree. */
    camera: live.aimedAt === layout.tree ? live.camera : undefined,
    glide: live.glide,
    fit() {
      live.byHand = false;
      moveTo(whole);
    },
    refocus() {
      if (spot !== NONE) moveTo(follow(layout, room, spot, live.camera));
    },
    /** Zooms on a node, since much of a big tree is empty space: the one in focus, or the one nearest the middle. */
    zoomBy(factor: number) {
      const from = project(layout, room, live.camera);
      const anchor =
        spot !== NONE && factor > 1 ? spot : nearestSpot(layout, from, room.width / 2, room.height / 3).spot;
      const [x, y] = [at(layout.x, anchor), levelOf(layout, anchor).top];
      const k = Math.max(leastZoom, Math.min(MOST_ZOOM, from.k * factor ** (from.k < DISTANT ? 3 : 1)));
      const within = (value: number, size: number) => Math.max(0.05 * size, Math.min(0.7 * size, value));
      live.byHand = true;
      moveTo({
        k,
        x: within(from.x + from.k * x, room.width) - k * x,
        y: within(from.y + from.ky * y, room.height) - k * y,
      });
    },
    centreOn(x: number, y: number) {
      const { k } = live.camera;
      if (svg.current) behaviour.translateTo(select(svg.current), x, Math.max(y, room.height / 2.2 / k));
    },
  };
}
