// A table that is painted: two columns of numbers for where each point lies, and one for its class.
import { signal } from "@preact/signals";
import { t } from "../../../../locales/say.ts";
import type { MapView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { addRows, startTable } from "../../../state/mend.ts";
import { setView, shown, view } from "../../../state/store.ts";
import type { Spot } from "./frame.ts";

/** In the order in which the engine sorts them, so that a class keeps its colour as others are added. */
export const CLASSES = ["A", "B", "C"];
export const SPAN: [number, number] = [0, 10];
const DECIMALS = 1;

/** A table needs a row, so until the first stroke an empty canvas lies over the work that was on the page. */
export const canvasOver = signal<Shown>();

const emptyAxis = (column: number) => ({ column, low: SPAN[0], high: SPAN[1], categories: [], ticks: [] });

export const EMPTY_CANVAS: MapView = {
  x: emptyAxis(0),
  y: emptyAxis(1),
  staircase: false,
  regions: [],
  cuts: [],
  points: [],
  rows: 0,
  thinned: false,
};

export const columnNames = () => [t("draw-x"), t("draw-y"), t("draw-class")];

export function openCanvas(): void {
  canvasOver.value = shown.peek();
  setView({ place: "grow", tab: "map", present: { ...view.peek().present, panel: true } });
}

export function closeCanvas(): void {
  canvasOver.value = undefined;
}

/** Whether the table still has the form that a stroke adds to. */
export const takesStrokes = ({ table }: Shown) =>
  table.columns.length === 3 &&
  table.target === 2 &&
  table.task === "classify" &&
  table.columns.slice(0, 2).every(({ used, kind }) => used && kind === "number");

let starting: Promise<boolean> | undefined;

/** Adds a stroke's points as rows, in one step to undo. Resolves to whether they came to show. */
export async function addStroke(points: Spot[], name: string): Promise<boolean> {
  const rows = points.map(({ x, y }) => [x.toFixed(DECIMALS), y.toFixed(DECIMALS), name]);
  if (starting) return (await starting) && addRows(rows);
  if (canvasOver.peek() !== shown.peek()) return addRows(rows);
  starting = startTable(t("draw-table"), columnNames(), rows, { drawing: true, present: view.peek().present });
  return starting.finally(() => (starting = undefined));
}
