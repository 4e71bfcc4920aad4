// More engines for a bag or a forest, in the page and in the command. Each has its own copy of the table.
import type { AnswerTo, Request, Settings, Spec } from "./types.ts";

export type Ask = <R extends Request>(request: R) => Promise<AnswerTo<R>>;

/** A file's bytes times the trees. This much takes about as long as it takes another engine to start and to read. */
const WORK_THAT_REPAYS = 5e7;
const USUAL_TREES = 25;
const MOST_HELPERS = 7;

export const idle = () => new Promise((wake) => setTimeout(wake, 5));

/**
 * How many engines should help the first, given so many `threads` and spare bytes of `memory`.
 * It is not for tuning, which each would have to do all over again to know what to grow.
 */
export function helpersFor(settings: Settings | undefined, fileBytes: number, threads: number, memory: number): number {
  const { ensemble = "", trees } = settings?.options ?? {};
  if (!["bagging", "forest"].includes(ensemble.trim().toLowerCase())) return 0;
  const repaid = (fileBytes * (Number(trees) || USUAL_TREES)) / WORK_THAT_REPAYS;
  const fitting = memory / (8 * fileBytes + 100e6);
  return Math.max(0, Math.floor(Math.min(threads - 1, MOST_HELPERS, repaid, fitting)));
}

/** Takes batches from `lead` to `helper` until a request fails, and then rejects. The lead never waits, so it is unharmed. */
export async function runBatches(spec: Spec, engines: number, lead: Ask, helper: Ask): Promise<void> {
  let done: Extract<Request, { kind: "assign-batch" }>["done"];
  await helper({ kind: "table", spec });
  for (;;) {
    const batch = await lead({ kind: "assign-batch", spec, engines, done });
    done = batch && [batch, await helper({ kind: "grow-batch", spec, batch })];
    if (!batch) await idle();
  }
}
