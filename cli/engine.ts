import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { message, say, t } from "../locales/say.ts";
import { type Answer, Engine, initSync, type Problem, type Request, sayWith } from "../pkg/espalier.js";
import { BAD_CALL, BAD_DATA, Failure } from "./failure.ts";
import type { Source } from "./source.ts";
import { showProgress } from "./terminal.ts";

type Values = { [A in Answer as A["kind"]]: A["value"] };

const PROGRESS_EVERY_MS = 250;
/** Node 20 optimises code so early that the hot loops wait behind the rest. This is the default of its successors. */
const OPTIMISE_ONLY_HOT_CODE = "--wasm-tiering-budget=13000000";
let started: Engine | undefined;
let files = 0;

function engine(): Engine {
  if (!started) {
    setFlagsFromString(OPTIMISE_ONLY_HOT_CODE);
    initSync({ module: readFileSync(join(__dirname, "espalier.wasm")) });
    sayWith(say);
    started = new Engine();
  }
  return started;
}

function raise(problem: Problem | undefined): void {
  if (problem) throw new Failure(say(problem.message), problem.badCall ? BAD_CALL : BAD_DATA, problem.sheets);
}

export function ask<R extends Request>(request: R): Values[R["kind"]] {
  for (let paused = false; ; paused = true) {
    const reply = engine().ask(request, PROGRESS_EVERY_MS);
    if (reply.state === "paused") {
      showProgress(
        t("command-progress", {
          doing: reply.doing,
          percent: message("percent", { number: Math.floor(reply.share * 100) }),
        }),
      );
      continue;
    }
    if (paused) showProgress("");
    if (reply.state === "done") return reply.answer.value as Values[R["kind"]];
    raise(reply.problem);
  }
}

export const newNumber = () => files++;

/** Streams a file into the engine's memory, and gives the number that requests know it by. */
export async function load(source: Source): Promise<number> {
  const file = newNumber();
  raise(engine().open(file, source.size));
  for await (const piece of source.pieces()) raise(engine().append(file, piece));
  return file;
}

export function close(file: number): void {
  engine().close(file);
}

/** The user's locale, which hints at the encoding of an old file. */
export function locale(): string {
  return new Intl.Locale(new Intl.PluralRules().resolvedOptions().locale).maximize().baseName;
}
