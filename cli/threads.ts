// More threads for a bag or a forest. Each runs this same program, with an engine of its own.
import { statSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { expose, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { t } from "../locales/say.ts";
import type { Settings, Spec } from "../pkg/espalier.js";
import { type Ask, helpersFor, runBatches } from "../www/engine/batches.ts";
import type { Call } from "./arguments.ts";
import { ask, type Copy, copies, engine, wasmModule } from "./engine.ts";
import { badCall } from "./failure.ts";
import { LARGEST_WHOLE } from "./holdOut.ts";

const SHARE_OF_MEMORY = 1 / 4;
const workers: Worker[] = [];

/** Comes before any file is loaded, so that all threads read side by side. A pipe's size is not known, so it gets none. */
export function startThreads(call: Call, settings: Settings): void {
  const most = call.whole("threads", LARGEST_WHOLE) ?? LARGEST_WHOLE;
  if (most === 0) badCall(t("call-threads-zero"));
  if (!call.has("ensemble") || call.has("tune")) return;
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) * SHARE_OF_MEMORY;
  const count = helpersFor(settings, sizeOf(call.operands[0] ?? "-"), Math.min(most, availableParallelism()), memory);
  while (workers.length < count) {
    const worker = new Worker(__filename, { workerData: wasmModule() }).on("error", () => {});
    workers.push(worker);
    copies.push(wrap<Copy>(nodeEndpoint(worker)));
  }
}

function sizeOf(path: string): number {
  try {
    return path === "-" ? 0 : statSync(path).size;
  } catch {
    return 0;
  }
}

/** Gives how many threads there are in all. */
export function putThreadsToWork(spec: Spec): number {
  const lead: Ask = async (request) => (workers.length > 0 ? (ask(request) as never) : Promise.reject());
  for (const copy of copies) runBatches(spec, copies.length + 1, lead, copy.ask as Ask).catch(() => {});
  return copies.length + 1;
}

export function endThreads(): void {
  copies.length = 0;
  for (const worker of workers.splice(0)) void worker.terminate();
}

/** What the program does in any thread but the first. */
export function serveAsCopy(): void {
  const own = engine(workerData);
  const copy: Copy = {
    open: (file, size) => own.open(file, size),
    append: (file, piece) => own.append(file, piece),
    close: (file) => own.close(file),
    ask,
  };
  if (parentPort) expose(copy, nodeEndpoint(parentPort));
}
