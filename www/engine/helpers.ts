// Starts more workers while a large bag or forest is being grown, and ends them soon after.
import { proxy, wrap } from "comlink";
import { say, spoken } from "../../locales/say.ts";
import { type Ask, helpersFor, idle, runBatches } from "./batches.ts";
import { inputsOf, readPiece } from "./inputs.ts";
import type { AnswerTo, Problem, Request, Spec } from "./types.ts";
import type { Api, Host } from "./worker.ts";

interface Helpers {
  key: string;
  /** The requests that it is working for. */
  serves: Set<number>;
  end: AbortController;
  timer?: ReturnType<typeof setTimeout>;
}

/** One request often follows another: more trees, and then the folds. */
const LINGER_MS = 500;
const GROWING = new Set<Request["kind"]>(["ensemble", "scores", "mistakes", "export"]);
/** Browsers that do not tell their memory are taken to have this many GB. */
const USUAL_MEMORY = 4;
const SHARE_OF_MEMORY = 1 / 6;

let helpers: Helpers | undefined;

/** The request `id` has not been answered in its first slice. `lead` asks the worker that has it. */
export function callHelpers(id: number, request: Request, lead: Ask): void {
  if (!GROWING.has(request.kind) || !("spec" in request) || request.spec.tune || helpers?.serves.has(id)) return;
  const spec: Spec = { ...request.spec, tree: { kind: "main" }, wording: {} };
  const key = JSON.stringify(spec);
  if (helpers?.key !== key) {
    if (helpers?.serves.size) return;
    dismiss();
    helpers = hire(key, spec, lead);
  }
  clearTimeout(helpers?.timer);
  helpers?.serves.add(id);
}

/** The request `id` is over. */
export function releaseHelpers(id: number): void {
  if (helpers?.serves.delete(id) && helpers.serves.size === 0) helpers.timer = setTimeout(dismiss, LINGER_MS);
}

function dismiss(): void {
  clearTimeout(helpers?.timer);
  helpers?.end.abort();
  helpers = undefined;
}

function hire(key: string, spec: Spec, lead: Ask): Helpers | undefined {
  const { deviceMemory = USUAL_MEMORY } = navigator as { deviceMemory?: number };
  const bytes = inputsOf({ kind: "table", spec })[0]?.size ?? 0;
  const count = helpersFor(
    spec.settings,
    bytes,
    navigator.hardwareConcurrency || 1,
    deviceMemory * 1e9 * SHARE_OF_MEMORY,
  );
  if (count === 0) return undefined;
  const [end, serves] = [new AbortController(), new Set<number>()];
  // Between requests the lead is left alone, or it might have to read a file again that it has just let go.
  const leadWhileNeeded: Ask = async (request) => {
    while (serves.size === 0 && !end.signal.aborted) await idle();
    end.signal.throwIfAborted();
    return lead(request);
  };
  for (let hired = 0; hired < count; hired++) {
    runBatches(spec, count + 1, leadWhileNeeded, helper(end.signal)).catch(() => {});
  }
  return { key, serves, end };
}

const isOwnFault = ({ message }: Problem) =>
  typeof message === "object" && "id" in message && message.id === "engine-failed";

function helper(end: AbortSignal): Ask {
  const worker = launchWorker();
  worker.onerror = (event) => event.preventDefault();
  end.addEventListener("abort", () => worker.terminate());
  const [api, host] = [wrap<Api>(worker), { readPiece, onTurn() {}, onProgress() {} } satisfies Host];
  void api.greet(proxy(host));
  void api.speak(spoken().english, spoken().translation);
  return async (request) => {
    const outcome = await api.run({ id: 0, request, inputs: inputsOf(request), urgency: "long" });
    // The lead goes on alone, which would hide a fault of the page's own.
    if (outcome.state === "failed" && isOwnFault(outcome.problem)) reportError(new Error(say(outcome.problem.message)));
    return outcome.state === "done" ? (outcome.answer.value as AnswerTo<typeof request>) : Promise.reject();
  };
}
