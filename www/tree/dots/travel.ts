// Where the dots are on their way from one arrangement to the next.
import { at, lineage } from "../../state/shape.ts";
import type { Placed } from "../face.ts";
import type { Layout } from "../layout.ts";
import { easeOut, mix } from "../motion.ts";
import type { Piled } from "./piles.ts";

/** Shares of the whole time: the dots gather at the question, and then set off one after another. */
const GATHERING = 0.2;
const SETTING_OFF = 0.4;
/** A dot that goes down more levels than this goes straight. */
const LONGEST_WAY = 12;
const TRAVELLING_PITCH = 13;

interface Point {
  x: number;
  y: number;
}

/** Where a dot was: from the layout's origin, and from its node. */
interface Start extends Piled {
  within: Point;
}

/** By row. A row whose blank is shared has been in several places. */
export type Starts = Map<number, Start[]>;

/** Of the parts of a row, the one that this part is or comes from. */
function startOf({ tree }: Layout, starts: Start[] | undefined, node: number): Start | undefined {
  if (!starts || starts.length === 1) return starts?.[0];
  const way = lineage(tree, node);
  return (
    starts.find((start) => way.includes(start.node)) ?? starts.find((start) => lineage(tree, start.node).includes(node))
  );
}

/** The points that a row passes from one node down to another; nothing if that is not below it. */
function wayDown(layout: Layout, placeOf: (spot: number) => Placed, from: number, to: number): Point[] | undefined {
  const way: Point[] = [];
  for (let spot = at(layout.spotOf, to); spot > 0 && way.length < 3 * LONGEST_WAY; spot = at(layout.parent, spot)) {
    const [own, above] = [placeOf(spot), placeOf(at(layout.parent, spot))];
    way.unshift({ x: above.x, y: above.y + above.height }, { x: own.x, y: own.labelY - 12 }, { x: own.x, y: own.y });
    if (above.node === from) return way;
  }
}

/** At an even pace, swinging sideways as the branches do. */
function pointOn(way: Point[], share: number): Point {
  const lengths = way.slice(1).map(({ x, y }, leg) => Math.hypot(x - (way[leg]?.x ?? 0), y - (way[leg]?.y ?? 0)));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  let leg = 0;
  for (; leg < lengths.length - 1 && left > at(lengths, leg); leg++) left -= at(lengths, leg);
  const [from, to, part] = [way[leg] as Point, way[leg + 1] as Point, left / (at(lengths, leg) || 1)];
  return { x: mix(from.x, to.x, part * part * (3 - 2 * part)), y: mix(from.y, to.y, part) };
}

interface Trip {
  layout: Layout;
  placeOf: (spot: number) => Placed;
  /** Without them, every dot comes from the root. */
  starts: Starts | undefined;
  /** From 0 to 1. */
  time: number;
}

/** `piled` and `ends` are the same dots at rest, from their nodes and from the layout's origin. */
export function travelling({ layout, placeOf, starts, time }: Trip, piled: Piled[], ends: Piled[]): Piled[] {
  const ways = new Map<string, Point[] | undefined>();
  const early = easeOut(Math.min(1, time / GATHERING));
  return ends.map((end, place) => {
    const start = startOf(layout, starts?.get(end.dot.row), end.node);
    if (starts && !start) return end;
    const pitch = mix(start?.pitch ?? end.pitch, end.pitch, early);
    if (start?.node === end.node) {
      const { x, y } = piled[place] as Piled;
      return {
        ...end,
        pitch,
        x: end.x + mix(start.within.x - x, 0, early),
        y: end.y + mix(start.within.y - y, 0, early),
      };
    }
    const key = `${start?.node} ${end.node}`;
    if (!ways.has(key)) ways.set(key, wayDown(layout, placeOf, start?.node ?? 0, end.node));
    const way = ways.get(key);
    if (!way || time < GATHERING) {
      const to = way?.[0] ?? end;
      const from = start ?? to;
      return { ...end, pitch, x: mix(from.x, to.x, early), y: mix(from.y, to.y, early) };
    }
    // The golden ratio scatters the classes evenly over the time.
    const leaves = GATHERING + SETTING_OFF * ((place * 0.618) % 1);
    const share = Math.max(0, Math.min(1, (time - leaves) / (1 - GATHERING - SETTING_OFF)));
    const small = Math.min(end.pitch, TRAVELLING_PITCH);
    return { ...end, pitch: share > 0.9 ? end.pitch : small, ...pointOn([...way, end], share) };
  });
}
