// Runs requests on the engine a slice at a time, the most urgent first.
import { expose } from "comlink";
import { message, say, speak } from "../../locales/say.ts";
import init, * as wasm from "../../pkg/espalier.js";
import { type Input, Loader, type ReadPiece } from "./loader.ts";
import type { Reply, Request } from "./types.ts";
import { unxz } from "./unxz.ts";
import { wasmBytes } from "./wasm-bytes.ts";

/** "ahead" is for an answer that nobody waits for yet. */
export type Urgency = "tree" | "quick" | "long" | "ahead";
type Paused = Extract<Reply, { state: "paused" }>;
export type Outcome = Exclude<Reply, Paused> | { state: "cancelled" } | { state: "trapped" };

export interface Order {
  id: number;
  request: Request;
  inputs: Input[];
  urgency: Urgency;
}

/** What the worker asks of the page, and tells it. */
export interface Host {
  readPiece: ReadPiece;
  /** The worker has turned to this order. */
  onTurn: (id: number) => void;
  onProgress: (id: number, progress: Paused) => void;
}

interface Job extends Order {
  started: boolean;
  finish: (outcome: Outcome) => void;
}

const SLICE_MS = 15;
const RANK: Record<Urgency, number> = { tree: 0, quick: 2, long: 4, ahead: 6 };

const ready = init({ module_or_path: wasmBytes() }).then(() => {
  wasm.sayWith(say);
  const engine = new wasm.Engine();
  return { engine, loader: new Loader(engine, (file, start, end) => host.readPiece(file, start, end)) };
});
const jobs = new Map<number, Job>();
let host: Host;
let lastTurn: number | undefined;

// Unlike a promise, a message lets the page's messages in between slices; unlike a timer, it is not delayed.
const channel = new MessageChannel();
let awake = false;

channel.port1.onmessage = async () => {
  const rank = (job: Job) => RANK[job.urgency] + Number(job.started);
  const [job] = [...jobs.values()].sort((a, b) => rank(a) - rank(b));
  awake = job !== undefined;
  if (!job) return;
  job.started = true;
  if (job.id !== lastTurn) host.onTurn(job.id);
  lastTurn = job.id;
  const reply = await slice(job).catch(explain);
  if (reply.state === "trapped" && !jobs.has(job.id)) reportError(new Error("A cancelled request broke the engine."));
  if (reply.state === "paused") host.onProgress(job.id, reply);
  else finish(job.id, reply);
  if (reply.state !== "trapped") channel.port2.postMessage(null);
};

/** After a trap or a lack of memory the engine cannot be used again. The page hears of it, and starts another. */
function explain(error: Error): Outcome {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return { state: "trapped" };
  const why =
    error instanceof WebAssembly.CompileError
      ? message("engine-unsupported")
      : message("engine-failed", { cause: error.message });
  return { state: "failed", problem: { message: why, line: undefined, badCall: true } };
}

async function slice({ request, inputs }: Job): Promise<Reply> {
  const { engine, loader } = await ready;
  const needed = new Set([...jobs.values()].flatMap((job) => job.inputs.map((input) => input.file)));
  for (const input of inputs) {
    const reply = await loader.advance(input, needed, SLICE_MS);
    if (reply) return reply;
  }
  return (request.kind === "read" && loader.readReply(request.file)) || engine.ask(request, SLICE_MS);
}

function finish(id: number, outcome: Outcome): void {
  jobs.get(id)?.finish(outcome);
  jobs.delete(id);
}

const api = {
  run(order: Order): Promise<Outcome> {
    if (!awake) channel.port2.postMessage(null);
    awake = true;
    return new Promise((finish) => jobs.set(order.id, { ...order, started: false, finish }));
  },
  cancel: (id: number) => finish(id, { state: "cancelled" }),
  /** Comes before any order. */
  greet(page: Host) {
    host = page;
  },
  /** The engine words its exports in the page's language. */
  speak,
  unxz: (packed: string) => new Response(unxz(packed)).arrayBuffer(),
  /** Resolves once the worker holds this lock, which the browser frees only when the worker has ended. */
  hold: (lock: string) =>
    new Promise<void>((held, refused) => navigator.locks.request(lock, () => new Promise(() => held())).catch(refused)),
  freshSeed: () => ready.then(wasm.freshSeed),
};

export type Api = typeof api;
expose(api);
