import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Remote } from "comlink";
import { message, say, t } from "../locales/say.ts";
import { type Answer, Engine, initSync, type Problem, type Request, sayWith } from "../pkg/espalier.js";
import { BAD_CALL, BAD_DATA, Failure } from "./failure.ts";
import type { ByteSource } from "./source.ts";
import { showProgress } from "./terminal.ts";

type Values = { [A in Answer as A["kind"]]: A["value"] };

const PROGRESS_EVERY_MS = 250;
const SLICE_WITH_HELP_MS = 5;
/** Node 20 optimises code so early that the hot loops wait behind the rest, and a small job shares its cores for nothing. */
const OPTIMISE_ONLY_HOT_CODE = "--wasm-tiering-budget=26000000";
let started: Engine | undefined;
let files = 0;
let compiled: WebAssembly.Module | undefined;

/** Engines in other threads. They load and read each file that this one does. */
export const copies: Remote<Copy>[] = [];
export type Copy = Pick<Engine, "open" | "append" | "close"> & { ask(request: Request): unknown };

/** Threads share it, and so what has been optimised of it. */
export function wasmModule(): WebAssembly.Module {
  if (!compiled) {
    setFlagsFromString(OPTIMISE_ONLY_HOT_CODE);
    compiled = new WebAssembly.Module(readFileSync(join(__dirname, "espalier.wasm")));
  }
  return compiled;
}

export function engine(module?: WebAssembly.Module): Engine {
  if (!started) {
    initSync({ module: module ?? wasmModule() });
    sayWith(say);
    started = new Engine();
  }
  return started;
}

function raise(problem: Problem | undefined): void {
  if (problem) throw new Failure(say(problem.message), problem.badCall ? BAD_CALL : BAD_DATA, problem.sheets);
}

/** Works on a request, and gives way after each slice. */
function* slices<R extends Request>(request: R, sliceMs: number): Generator<void, Values[R["kind"]]> {
  if (request.kind === "read" || request.kind === "mend") toCopies((copy) => copy.ask(request));
  for (let shown = 0, last = performance.now(); ; yield) {
    const reply = engine().ask(request, sliceMs);
    if (reply.state !== "paused" && shown > 0) showProgress("");
    if (reply.state === "done") return reply.answer.value as Values[R["kind"]];
    if (reply.state === "failed") raise(reply.problem);
    else if (performance.now() - last >= PROGRESS_EVERY_MS) {
      const percent = message("percent", { number: Math.floor(reply.share * 100) });
      showProgress(t("command-progress", { doing: reply.doing, percent }));
      [shown, last] = [shown + 1, performance.now()];
    }
  }
}

export function ask<R extends Request>(request: R): Values[R["kind"]] {
  for (const work = slices(request, PROGRESS_EVERY_MS); ; ) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Hears from other threads between slices. */
export async function askWithHelp<R extends Request>(request: R): Promise<Values[R["kind"]]> {
  if (copies.length === 0) return ask(request);
  for (const work = slices(request, SLICE_WITH_HELP_MS); ; await new Promise(setImmediate)) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function toCopies(tell: (copy: Remote<Copy>) => Promise<unknown>): void {
  for (const copy of copies) tell(copy).catch(() => {});
}

export const newNumber = () => files++;

/** Streams a file into the engine's memory, and gives the number that requests know it by. */
export async function load(source: ByteSource): Promise<number> {
  const file = newNumber();
  raise(engine().open(file, source.size));
  toCopies((copy) => copy.open(file, source.size));
  for await (const piece of source.pieces()) {
    raise(engine().append(file, piece));
    toCopies((copy) => copy.append(file, piece));
  }
  return file;
}

export function close(file: number): void {
  engine().close(file);
  toCopies((copy) => copy.close(file));
}

/** The user's locale, which hints at the encoding of an old file. */
export function locale(): string {
  return new Intl.Locale(new Intl.PluralRules().resolvedOptions().locale).maximize().baseName;
}
