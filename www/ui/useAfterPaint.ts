import { useEffect } from "preact/hooks";

const PAUSE_MS = 10;

/** For work that nobody waits for yet. It lets what queued up behind the frame go first, and ends when `inputs` change. */
export function useAfterPaint(work: (signal: AbortSignal) => void, inputs: unknown[]): void {
  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(() => work(controller.signal), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
}
