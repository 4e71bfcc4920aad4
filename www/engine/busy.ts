import { signal } from "@preact/signals";

/** Something is still being worked out or is still moving. */
export const busy = signal(false);

/** One answer often leads to the next request, a frame later. */
const QUIET_MS = 40;
let running = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Lets what queued up behind the frame go first. */
const PAUSE_MS = 1;

/** Does some work once the coming frame is painted, and counts as busy until then. */
export function afterPaint(work: () => void): void {
  const endTask = beginTask();
  const start = () => {
    endTask();
    work();
  };
  requestAnimationFrame(() => setTimeout(start, PAUSE_MS));
}

/** Counts as busy until the function that it returns is called. */
export function beginTask(): () => void {
  let ended = false;
  running += 1;
  clearTimeout(timer);
  busy.value = true;
  return () => {
    if (ended) return;
    ended = true;
    running -= 1;
    if (running === 0) timer = setTimeout(() => (busy.value = false), QUIET_MS);
  };
}
