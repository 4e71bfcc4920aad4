// Working out a plot is a good part of a step, so it is done once, and if possible before it is needed.
import type { VNode } from "preact";
import type { Task } from "../../../engine/types.ts";
import { drawSweep, frameOf, type NumberSweep, type ScoreDetail, type SweepFrame } from "./SweepPlot.tsx";

interface Setting {
  task: Task;
  width: number;
  detail: ScoreDetail;
}

interface Plot {
  key: string;
  frame: SweepFrame;
  drawing: VNode;
}

const plots = new WeakMap<NumberSweep, Plot>();
let lastSetting: Setting | undefined;

export function plotOf(sweep: NumberSweep, setting: Setting): Plot {
  lastSetting = setting;
  const { task, width, detail } = setting;
  const key = `${task} ${width} ${detail}`;
  let plot = plots.get(sweep);
  if (plot?.key !== key) {
    const frame = frameOf(sweep, task, width, detail);
    plot = { key, frame, drawing: drawSweep(sweep, task, frame) };
    plots.set(sweep, plot);
  }
  return plot;
}

/** On the guess that it will stand where the last one stood. */
export function plotAhead(sweep: NumberSweep, task: Task): void {
  if (lastSetting?.task === task) plotOf(sweep, lastSetting);
}
