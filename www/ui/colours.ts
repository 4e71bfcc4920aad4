// Colours that people with any common colour blindness can tell apart. A class also has a shape.
import { computed } from "@preact/signals";
import { scaleLinear } from "d3-scale";
import { symbolCircle, symbolCross, symbolDiamond2, symbolSquare, symbolStar, symbolTriangle } from "d3-shape";
import type { Task } from "../engine/types.ts";
import { shown } from "../state/store.ts";

// From the palettes of Okabe and Ito and of Paul Tol.
const CLASSES = "#e69f00 #9b59b6 #009e73 #56b4e9 #d55e00 #2f5fc4 #e78ac3".split(" ");
export const RARE = "#8a9199";
/** A share of the commonest class. */
const RARER_THAN = 0.02;
const SHAPES = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond2, symbolCross, symbolStar];

/** From low to high, after viridis. */
export const SHADES = ["#e8c51c", "#6cc05a", "#21a08c", "#33709e", "#5b3a94"];
const shade = scaleLinear(
  SHADES.map((_, index) => (255 * index) / (SHADES.length - 1)),
  SHADES,
).clamp(true);

/** Where the page's tree has more classes than there are colours, the commonest, which keep one each. */
export const commonClasses = computed(() => {
  const rows = shown.value?.tree.classRows ?? [];
  if (rows.length <= CLASSES.length) return undefined;
  const byRows = [...rows.keys()].sort((a, b) => (rows[b] ?? 0) - (rows[a] ?? 0));
  const isCommon = (index: number) => (rows[index] ?? 0) >= RARER_THAN * Math.max(...rows);
  return byRows
    .slice(0, CLASSES.length - 1)
    .filter(isCommon)
    .sort((a, b) => a - b);
});

/** A class's place among the colours; -1 for a rare one. */
const placeOf = (index: number) => commonClasses.value?.indexOf(index) ?? index;

export const classColour = (index: number) => CLASSES[placeOf(index)] ?? RARE;

const shapeOf = (index: number) => SHAPES[(placeOf(index) < 0 ? index : placeOf(index)) % SHAPES.length];

/** The colour of a card's, a region's or a point's `tone`. */
export const toneColour = (task: Task, tone: number) => (task === "regress" ? shade(tone) : classColour(tone));

/** Shades closer than this look alike. */
const SHADE_STEP = 16;

/** The same for marks that look alike, so that they can share a path. */
export const coarseTone = (task: Task, tone: number) =>
  task === "regress" ? SHADE_STEP * Math.round(tone / SHADE_STEP) : tone;

const tenths = (value: number) => Math.round(10 * value) / 10;

/** A class's shape with this area, as a path that goes on from a move to its centre. No class is a circle. */
export function classStamp(index: number | undefined, area: number): string {
  let [path, x, y] = ["", 0, 0];
  const go = (command: string) => (right: number, down: number) => {
    path += `${command}${tenths(tenths(right) - x)},${tenths(tenths(down) - y)}`;
    [x, y] = [tenths(right), tenths(down)];
  };
  const pen = {
    moveTo: go("m"),
    lineTo: go("l"),
    rect(right: number, down: number, side: number) {
      pen.moveTo(right, down);
      path += `h${tenths(side)}v${tenths(side)}h${-tenths(side)}z`;
    },
    arc(_x: number, _y: number, radius: number) {
      const r = tenths(radius);
      path += `a${r},${r} 0 1 1 ${-2 * r},0a${r},${r} 0 1 1 ${2 * r},0`;
    },
    closePath: () => (path += "z"),
  };
  (index === undefined ? symbolCircle : shapeOf(index))?.draw(pen as unknown as CanvasPath, area);
  return path;
}

export const moveTo = (x: number, y: number) => `M${tenths(x)},${tenths(y)}`;

/** The path of a class's shape, with this area, around a point. */
export const classShape = (index: number, area = 56, x = 0, y = 0) => moveTo(x, y) + classStamp(index, area);
