import { beginTask } from "../engine/busy.ts";

export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export const easeOut = (time: number) => 1 - (1 - time) ** 3;

/** Calls `draw` on each frame, with a time that runs up to 1. Returns a way to stop. */
export function animate(milliseconds: number, draw: (time: number) => void): () => void {
  const endTask = beginTask();
  const start = performance.now();
  let frame = 0;
  const tick = () => {
    const time = Math.min(1, (performance.now() - start) / milliseconds);
    draw(time);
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
