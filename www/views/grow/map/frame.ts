// Where the map's axes, regions and cuts lie on the screen.
import { say } from "../../../../locales/say.ts";
import type { MapAxis, MapCut, MapPoint, MapRegion, MapView } from "../../../engine/types.ts";
import { axisScale, axisTicks, horizontalTicks, TICK_FONT } from "../../../ui/axis.ts";
import { fitText, textWidth, wrapKeepingEnd } from "../../../ui/text.ts";
import type { Size } from "../../../ui/useSize.ts";
import { shiftsOf } from "./apart.ts";

export interface Label {
  at: number;
  lines: string[];
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Spot {
  x: number;
  y: number;
}

export interface MapFrame extends Box {
  x: (value: number) => number;
  y: (value: number) => number;
  spotOf: (point: MapPoint) => Spot;
  /** The values on the two axes at a spot, or at the nearest one inside the frame. */
  valuesAt: (spot: Spot) => Spot;
  across: Label[];
  isSlanted: boolean;
  up: Label[];
}

/** The room for an axis's name. */
export const TITLE = 24;
export const LINE = 14;
const MOST_LINES = 4;
/** Names that do not fit under narrower bands than this are slanted, by so many radians. Under wider ones they wrap. */
const NARROW_BAND = 80;
export const SLANT = 0.7;
/** The least of the map's width that the upright axis leaves. */
const SHARE_OF_PLOT = 0.68;
const MOST_TICKS = 5;

/** As many of the categories' names as have `least` room each, cut into lines for the room that they have. */
function categoryLabels(
  axis: MapAxis,
  place: (value: number) => number,
  least: number,
  cut: (name: string, room: number, at: number) => string[],
): Label[] {
  const band = Math.abs(place(1) - place(0));
  const every = Math.ceil(least / band);
  return axis.categories.flatMap((name, index) =>
    index % every ? [] : [{ at: place(index + 0.5), lines: cut(say(name), band * every, place(index + 0.5)) }],
  );
}

/** A name keeps its start, where "with" and "without" differ, and its end, where two long answers do. */
function wrapName(name: string, width: number, lines: number): string[] {
  return lines > 1 ? wrapKeepingEnd(name, width, TICK_FONT, lines) : [fitText(name, width, TICK_FONT)];
}

/** Of evenly spaced ticks, the roundest few. */
function few<T extends { value: number }>(all: T[]): T[] {
  const every = Math.ceil(all.length / MOST_TICKS);
  const [first = 0, second = 0] = all.map(({ value }) => value);
  return every > 1 ? all.filter((_, index) => (Math.round(first / (second - first)) + index) % every === 0) : all;
}

function valueAt({ low, high }: MapAxis, share: number): number {
  const inside = Math.max(0, Math.min(1, share));
  return low * (1 - inside) + high * inside;
}

export function frameOf(picture: MapView, { width, height }: Size): MapFrame {
  const { x: xAxis, y: yAxis } = picture;
  const longest = Math.max(0, ...xAxis.categories.map((name) => textWidth(say(name), TICK_FONT)));
  const band = (SHARE_OF_PLOT * width) / xAxis.categories.length;
  const isSlanted = longest > band && band < NARROW_BAND;
  const slantedRoom = Math.min(longest, height / 4);
  const acrossLines = longest > band ? 2 : 1;
  const labelsHeight = isSlanted ? LINE / 2 + slantedRoom * Math.sin(SLANT) : LINE * acrossLines;
  const [top, bottom, right] = [5, height - labelsHeight - 3 - TITLE, width - 2];
  const y = axisScale(yAxis.low, yAxis.high, bottom, top);
  const up =
    yAxis.categories.length > 0
      ? categoryLabels(yAxis, y, LINE, (name, room) =>
          wrapName(name, width / 4, Math.min(MOST_LINES, Math.floor(room / LINE - 0.5))),
        )
      : few(axisTicks(yAxis, height / 70)).map(({ value, text }) => ({ at: y(value), lines: [text] }));
  const left = TITLE + 8 + Math.max(0, ...up.flatMap(({ lines }) => lines.map((line) => textWidth(line, TICK_FONT))));
  const x = axisScale(xAxis.low, xAxis.high, left, right);
  const across = isSlanted
    ? categoryLabels(xAxis, x, LINE / Math.sin(SLANT), (name, _, at) =>
        wrapName(name, Math.min(slantedRoom, at / Math.cos(SLANT)), 1),
      )
    : xAxis.categories.length > 0
      ? categoryLabels(xAxis, x, LINE, (name, room) => wrapName(name, room - 4, acrossLines))
      : few(horizontalTicks(xAxis.low, xAxis.high, x, width, xAxis.ticks)).map(({ x: at, text }) => ({
          at,
          lines: [text],
        }));
  const valuesAt = (spot: Spot) => ({
    x: valueAt(xAxis, (spot.x - left) / (right - left)),
    y: valueAt(yAxis, (bottom - spot.y) / (bottom - top)),
  });
  const shifts = shiftsOf(picture, x, y);
  const spotOf = (point: MapPoint) => {
    const [right = 0, down = 0] = shifts.get(point.row) ?? [];
    return { x: x(point.x) + right, y: y(point.y) + down };
  };
  return { x, y, spotOf, valuesAt, left, right, top, bottom, across, isSlanted, up };
}

/** A step of the staircase stands for the whole strip above and below it. */
export function boxOf(region: MapRegion, frame: MapFrame, staircase: boolean): Box {
  const [bottom, top] = staircase ? [frame.bottom, frame.top] : [frame.y(region.y[0]), frame.y(region.y[1])];
  return { left: frame.x(region.x[0]), right: frame.x(region.x[1]), top, bottom };
}

/** A box with no width, or no height. */
export function lineOf({ column, at, ends }: MapCut, picture: MapView, { x, y }: MapFrame): Box {
  return column === picture.x.column
    ? { left: x(at), right: x(at), top: y(ends[1]), bottom: y(ends[0]) }
    : { left: x(ends[0]), right: x(ends[1]), top: y(at), bottom: y(at) };
}

export const distanceTo = ({ left, right, top, bottom }: Box, { x, y }: Spot) =>
  Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));

/** The item at the least distance, unless even that one is beyond `reach`. */
export function nearest<T>(items: T[], distance: (item: T) => number, reach = Infinity): T | undefined {
  let found: T | undefined;
  let least = reach;
  for (const item of items) {
    const own = distance(item);
    if (own <= least) [found, least] = [item, own];
  }
  return found;
}
