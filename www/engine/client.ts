// The page's side of the worker.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { beginTask } from "./busy.ts";
import { inputsOf } from "./inputs.ts";
import type { AnswerTo, Request } from "./types.ts";
import type { Api, Urgency } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

export interface Progress {
  doing: string;
  share: number;
}

export interface AskOptions {
  /** Aborting rejects with `Cancelled`, unless the answer was already on its way. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  urgency?: Urgency;
}

export class Cancelled extends Error {}

/** What to tell the user about the last time that the worker died. */
export const crash = signal<{ message: string }>();

const CRASHED =
  "The engine stopped, perhaps for lack of memory. It has been restarted, and your work is kept. If it stops again, try a smaller table or a lower depth.";
const LONG = new Set<Request["kind"]>(["scores", "curves", "mistakes", "report"]);

const waiting = new Map<number, AskOptions & { reject: (error: Error) => void }>();
let running: { worker: Worker; api: Remote<Api> } | undefined;
let lastId = 0;

function connect() {
  if (running) return running;
  const worker = new EngineWorker();
  worker.onerror = (event) => {
    event.preventDefault();
    bury(worker);
  };
  running = { worker, api: wrap<Api>(worker) };
  void running.api.onProgress(proxy((id, progress) => waiting.get(id)?.onProgress?.(progress)));
  // A worker that the browser ends sends no event. Where there are no locks, Cancel is the way out.
  const lock = `espalier-${Math.random()}`;
  running.api
    .hold(lock)
    .then(() => navigator.locks.request(lock, () => bury(worker)))
    .catch(() => {});
  return running;
}

/** The worker is only a cache, so the next request starts a new one and loads what it needs. */
function bury(worker: Worker): void {
  if (running?.worker !== worker) return;
  worker.terminate();
  running = undefined;
  crash.value = { message: CRASHED };
  for (const { reject } of waiting.values()) reject(new Error(CRASHED));
}

/** Rejects with an error whose message is fit to show. */
export async function ask<R extends Request>(request: R, options: AskOptions = {}): Promise<AnswerTo<R>> {
  if (options.signal?.aborted) throw new Cancelled();
  const inputs = inputsOf(request);
  const { api } = connect();
  const id = ++lastId;
  const urgency = options.urgency ?? (LONG.has(request.kind) ? "long" : "quick");
  const cancel = () => void api.cancel(id);
  const endTask = beginTask();
  options.signal?.addEventListener("abort", cancel);
  try {
    const outcome = await new Promise<Awaited<ReturnType<Api["run"]>>>((resolve, reject) => {
      waiting.set(id, { ...options, reject });
      api.run({ id, request, inputs, urgency }).then(resolve, reject);
    });
    if (outcome.state === "cancelled") throw new Cancelled();
    if (outcome.state === "failed") throw new Error(outcome.problem.message);
    return outcome.answer.value as AnswerTo<R>;
  } finally {
    options.signal?.removeEventListener("abort", cancel);
    waiting.delete(id);
    endTask();
  }
}

export function freshSeed(): Promise<number> {
  return connect().api.freshSeed().finally(beginTask());
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
