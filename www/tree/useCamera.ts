// Pans and zooms by hand, and glides to where the page wants to look.
import { pointers, select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../state/language.ts";
import { at, NONE } from "../state/shape.ts";
import type { Size } from "../ui/useSize.ts";
import { type Camera, fitAll, follow, nearestSpot, project } from "./framing.ts";
import { type Layout, levelOf } from "./layout.ts";
import { animate, CALM, easeOut, mix } from "./motion.ts";
import { readableScale } from "./scales.ts";

const GLIDE_MS = 320;
const MOST_ZOOM = 4;
/** Below this scale the buttons zoom in longer strides. */
const DISTANT = 0.15;

/** The layout before this one, and how far the nodes have come from it, from 0 to 1. */
export interface Glide {
  from: Layout;
  share: number;
}

interface CameraState {
  camera: Camera;
  /** Where a glide will end. */
  goal?: Camera;
  glide?: Glide;
  layout: Layout;
  aimedAt?: Layout["tree"];
  byHand: boolean;
  stop: () => void;
}

const isSame = (a: Camera, b: Camera) => a.x === b.x && a.y === b.y && a.k === b.k;

/** Another language draws the page anew and grows the tree again, and the view that was chosen must outlast both. */
let leftByHand: { camera: Camera; layout: Layout; language: string } | undefined;

function cameraLeftOn({ tree: { outline }, step, room }: Layout): Camera | undefined {
  if (!leftByHand || leftByHand.language === language.peek()) return undefined;
  const { camera, layout } = leftByHand;
  const { parent } = layout.tree.outline;
  const isAlike = step === layout.step && room?.width === layout.room?.width && parent.length === outline.parent.length;
  return isAlike && parent.every((above, node) => above === outline.parent[node]) ? camera : undefined;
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
  const live = useRef<CameraState>({ camera: { x: 0, y: 0, k: 1 }, layout, byHand: false, stop: () => {} }).current;
  const [, redraw] = useState({});
  const whole = fitAll(layout, room, corners);
  const spot = layout.spotOf[focus ?? NONE] ?? NONE;
  const readable = readableScale(layout);
  const leastZoom = Math.min(whole.k * 0.7, readable);

  const aim = (camera: Camera, glide?: Glide) => {
    Object.assign(live, { camera, glide, aimedAt: live.layout.tree });
    if (svg.current) select(svg.current).property("__zoom", new ZoomTransform(camera.k, camera.x, camera.y));
  };

  const show = (camera: Camera, glide?: Glide) => {
    if (glide !== live.glide || !isSame(camera, live.camera)) redraw({});
    aim(camera, glide);
    leftByHand = live.byHand ? { camera, layout: live.layout, language: language.peek() } : undefined;
  };

  const moveTo = (to: Camera, before = layout, begin = show) => {
    const from = live.camera;
    const far = Math.abs(from.x / from.k - to.x / to.k) * to.k > 3 * room.width;
    const changesDetail = layout.big && Math.min(from.k, to.k) < readable;
    // From one tried threshold to the next the nodes keep their places.
    const holds = before === layout || (layout.preview && layout.preview.node === before.preview?.node);
    const still = holds && isSame(from, to);
    // A glide that is only fitted to another room goes on from the step before.
    const origin = live.glide?.share === 0 && before.step === layout.step ? live.glide.from : before;
    live.stop();
    live.goal = to;
    if (still || far || changesDetail || before.tree !== layout.tree || !before.room?.width || CALM.matches)
      return begin(to);
    begin(from, { from: origin, share: 0 });
    live.stop = animate(GLIDE_MS, (time) => {
      const share = easeOut(time);
      show(
        { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), k: mix(from.k, to.k, share) },
        share < 1 ? { from: origin, share } : undefined,
      );
    });
  };

  /** From far away a big tree keeps its height while it narrows, so the height under the pointer is kept by hand. */
  const heightKept = (wanted: Camera, source: Event | undefined): number => {
    const touches = source && "touches" in source ? (source as TouchEvent).touches.length : 0;
    if (!layout.big || !(source instanceof WheelEvent || touches > 1)) return wanted.y;
    const points = pointers(source, svg.current);
    const y = points.reduce((sum, point) => sum + point[1], 0) / points.length;
    const [from, to] = [project(layout, room, live.camera), project(layout, room, wanted)];
    return y - ((y - from.y) * to.ky) / from.ky;
  };

  behaviour
    .scaleExtent([leastZoom, MOST_ZOOM])
    .extent([
      [0, 0],
      [room.width, room.height],
    ])
    // Some of the tree always stays in view.
    .constrain((wanted) => {
      const { x, y, k, ky } = project(layout, room, { x: wanted.x, y: wanted.y, k: wanted.k });
      const within = (value: number, low: number, high: number) => Math.max(low + 60, Math.min(high - 60, value));
      const top = within(y, -ky * layout.bottom, room.height);
      return new ZoomTransform(k, within(x, -k * layout.right, room.width - k * layout.left), top);
    })
    .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      live.stop();
      live.byHand = true;
      show({ x, y: heightKept({ x, y, k }, sourceEvent), k });
    });

  useLayoutEffect(() => {
    if (svg.current) select(svg.current).call(behaviour).on("dblclick.zoom", null);
    return () => live.stop();
  }, []);

  useMemo(() => {
    const before = live.layout;
    live.layout = layout;
    if (room.width === 0) return;
    const isAnother = before.look !== layout.look || before.presenting !== layout.presenting;
    const isSameTree = before.tree.outline.parent === layout.tree.outline.parent;
    if (!isSameTree || layout.step === 0 || isAnother) live.byHand = false;
    const resumed = isSameTree && live.aimedAt ? undefined : cameraLeftOn(layout);
    if (resumed) {
      live.byHand = true;
      live.stop();
      return aim(resumed);
    }
    if (!live.byHand) leftByHand = undefined;
    // A projector shows the top of a tree in legible type sooner than all of it without words. So does an ensemble.
    const aimed = spot === NONE && (layout.presenting || layout.isMember) && !layout.big && !live.byHand ? 0 : spot;
    const free = !live.byHand && (whole.k >= readable || aimed === NONE);
    const staysPut = isSameTree && (live.byHand || spot !== NONE);
    const from = staysPut ? live.camera : whole;
    moveTo(free ? whole : aimed === NONE ? from : follow(layout, room, aimed, from, corners[0]), before, aim);
  }, [layout, focus, whole.k, whole.y]);

  return {
    /** Nothing until it has been aimed at this tree. */
    camera: live.aimedAt === layout.tree ? live.camera : undefined,
    goal: (live.glide && live.goal) ?? live.camera,
    glide: live.glide,
    byHand: live.byHand,
    fit() {
      live.byHand = false;
      redraw({});
      moveTo(whole);
    },
    refocus() {
      if (spot !== NONE) moveTo(follow(layout, room, spot, live.camera, corners[0]));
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
        y: within(from.y + from.ky * y, room.height) - project(layout, room, { ...from, k }).ky * y,
      });
    },
    centreOn(x: number, y: number) {
      const { k } = live.camera;
      if (svg.current) behaviour.translateTo(select(svg.current), x, Math.max(y, room.height / 2.2 / k));
    },
  };
}
