import { signal } from "@preact/signals";

/** Something is still being worked out or is still moving. */
export const busy = signal(false);

/** One answer often leads to the next request, a frame later. */
const QUIET_MS = 40;
let running = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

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
