// The page's side of the worker.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { type Message, type Spoken, say, spoken, t } from "../../locales/say.ts";
import { beginTask } from "./busy.ts";
import { callHelpers, releaseHelpers } from "./helpers.ts";
import { inputsOf, readPiece } from "./inputs.ts";
import { remember, remembered } from "./remembered.ts";
import type { AnswerTo, Problem, Request } from "./types.ts";
import type { Api, Host, Order, Outcome, Urgency } from "./worker.ts";

export interface Progress {
  doing: Message;
  share: number;
}

export interface AskOptions {
  /** Aborting rejects with `Cancelled`, unless the answer was already on its way. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  urgency?: Urgency;
}

class Cancelled extends Error {}

/** The engine has no answer to this request, and says why. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(say(problem.message));
  }
}

/** The engine had to be restarted. Asking again would end it again. */
export class Crashed extends Error {}

/** What to tell the user about the last time that the worker died. */
export const crash = signal<{ message: string }>();

const LONG = new Set<Request["kind"]>(["scores", "curves", "mistakes", "roc", "shuffled", "report", "predict-file"]);

/** A worker that takes longer than this to answer a cancel is stuck in one slice. */
const PATIENCE_MS = 1000;

interface Connection {
  worker: Worker;
  api: Remote<Api>;
  greeted: Promise<void>;
  /** The order that the worker last turned to. */
  turn?: number;
  speaks?: Spoken;
}

const waiting = new Map<number, AskOptions & { send: () => void; fail: (error: Error) => void }>();
/** The files that have given an answer, and so are not what broke the engine. */
const provenFiles = new Set<number>();
let running: Connection | undefined;
let lastId = 0;

function connect(): Connection {
  if (running) return running;
  const worker = launchWorker();
  worker.onerror = (event) => {
    event.preventDefault();
    bury(worker);
  };
  const host: Host = {
    readPiece,
    onTurn(id) {
      connection.turn = id;
    },
    onProgress: (id, progress) => waiting.get(id)?.onProgress?.(progress),
  };
  const api = wrap<Api>(worker);
  const connection: Connection = { worker, api, greeted: api.greet(proxy(host)) };
  running = connection;
  // A worker that the browser ends sends no event. Where there are no locks, Cancel is the way out.
  const lock = `espalier-${Math.random()}`;
  api
    .hold(lock)
    .then(() => navigator.locks.request(lock, () => bury(worker)))
    .catch(() => {});
  return running;
}

function run(order: Order): Promise<Outcome> {
  const [connection, now] = [connect(), spoken()];
  if (connection.speaks !== now) void connection.api.speak(now.english, now.translation);
  connection.speaks = now;
  return connection.api.run(order);
}

/** The worker is only a cache, so the next request starts a new one and loads what it needs. */
function discard(): void {
  running?.worker.terminate();
  running = undefined;
}

/** Nothing says which request ended the worker, so none is sent again. */
function bury(worker: Worker): void {
  if (running?.worker !== worker) return;
  discard();
  const message = t("engine-crashed");
  crash.value = { message };
  for (const { fail } of waiting.values()) fail(new Crashed(message));
}

function replaceWorker(): void {
  discard();
  for (const { send } of waiting.values()) send();
}

/** A worker that does not answer is replaced, unless what holds it up is still wanted. */
async function cancel(id: number): Promise<void> {
  const connection = running;
  if (!connection) return;
  const answered = connection.api.cancel(id);
  await connection.greeted;
  const watch = setInterval(() => {
    const order = connection.turn === undefined ? undefined : waiting.get(connection.turn);
    if (running !== connection) clearInterval(watch);
    else if (!order || order.signal?.aborted) replaceWorker();
  }, PATIENCE_MS);
  await answered;
  clearInterval(watch);
}

/** One request has broken the engine. It alone fails, and the others go to a new worker. */
function recover({ id, inputs }: Order): Crashed {
  waiting.delete(id);
  replaceWorker();
  return new Crashed(t(inputs.every(({ file }) => provenFiles.has(file)) ? "engine-crashed" : "engine-broke-on-file"));
}

/** Rejects with an error whose message is fit to show. */
export async function ask<R extends Request>(request: R, options: AskOptions = {}): Promise<AnswerTo<R>> {
  const { signal } = options;
  if (signal?.aborted) throw new Cancelled();
  const known = remembered(request);
  if (known) return known.value;
  const urgency = options.urgency ?? (LONG.has(request.kind) ? "long" : "quick");
  const order = { id: ++lastId, request, inputs: inputsOf(request), urgency };
  const onProgress = (progress: Progress) => {
    callHelpers(order.id, request, (assign) => ask(assign, { urgency: "tree" }));
    options.onProgress?.(progress);
  };
  const onAbort = () => void cancel(order.id);
  const endTask = urgency === "ahead" ? undefined : beginTask();
  signal?.addEventListener("abort", onAbort);
  try {
    const outcome = await new Promise<Outcome>((resolve, fail) => {
      const send = () => (signal?.aborted ? fail(new Cancelled()) : run(order).then(resolve, fail));
      waiting.set(order.id, { signal, onProgress, send, fail });
      send();
    });
    if (outcome.state === "cancelled") throw new Cancelled();
    if (outcome.state === "trapped") throw recover(order);
    if (outcome.state === "failed") throw new Refused(outcome.problem);
    for (const { file } of order.inputs) provenFiles.add(file);
    return remember(request, outcome.answer.value as AnswerTo<R>);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    waiting.delete(order.id);
    releaseHelpers(order.id);
    endTask?.();
  }
}

/** The worker has the code that unpacks xz, and the page spares itself a copy. */
export function unpacked(packed: string): Promise<ArrayBuffer> {
  const id = ++lastId;
  return new Promise<ArrayBuffer>((resolve, fail) => {
    const send = () => connect().api.unxz(packed).then(resolve, fail);
    waiting.set(id, { send, fail });
    send();
  }).finally(() => waiting.delete(id));
}

export function freshSeed(): Promise<number> {
  return connect().api.freshSeed().finally(beginTask());
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
