// Colours that people with any common colour blindness can tell apart. A class also has a shape.
import { scaleLinear } from "d3-scale";
import { symbol, symbolCircle, symbolCross, symbolDiamond2, symbolSquare, symbolStar, symbolTriangle } from "d3-shape";
import type { Task } from "../engine/types.ts";

// From the palettes of Okabe and Ito and of Paul Tol. Eleven colours and six shapes give 66 different pairs.
const CLASSES = "#e69f00 #9b59b6 #009e73 #56b4e9 #d55e00 #2f5fc4 #e78ac3 #999933 #a6405f #8a9199 #8c613c".split(" ");
const SHAPES = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond2, symbolCross, symbolStar];

/** From low to high, after viridis. */
export const SHADES = ["#e8c51c", "#6cc05a", "#21a08c", "#33709e", "#5b3a94"];
const shade = scaleLinear(
  SHADES.map((_, index) => (255 * index) / (SHADES.length - 1)),
  SHADES,
).clamp(true);

export const classColour = (index: number) => CLASSES[index % CLASSES.length] as string;

/** The colour of a card's, a region's or a point's `tone`. */
export const toneColour = (task: Task, tone: number) => (task === "regress" ? shade(tone) : classColour(tone));

/** The path of a class's shape around the origin, with this area. */
export const classShape = (index: number, area = 56) => symbol(SHAPES[index % SHAPES.length], area)() ?? "";
