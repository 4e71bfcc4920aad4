// The built wasm, asked directly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { say } from "../locales/say.ts";
import { Engine, initSync, type ReadOptions, type Reply, type Request, sayWith } from "../pkg/espalier.js";
import { root } from "../scripts/lib/system.js";
import type { AnswerTo } from "../www/engine/types.ts";

initSync({ module: readFileSync(join(root, "dist/espalier.wasm")) });
sayWith(say);
export const engine = new Engine();

export function reply(request: Request): Reply {
  for (;;) {
    const next = engine.ask(request, 1000);
    if (next.state !== "paused") return next;
  }
}

export function ask<R extends Request>(request: R): AnswerTo<R> {
  const result = reply(request);
  if (result.state !== "done") throw new Error(JSON.stringify(result));
  return result.answer.value as AnswerTo<R>;
}

export function loadBytes(file: number, bytes: Uint8Array): void {
  engine.open(file, bytes.length);
  engine.append(file, bytes);
}

export function loadTable(bytes: Uint8Array, file = 0, options: ReadOptions = {}): void {
  loadBytes(file, bytes);
  ask({ kind: "read", file, options });
}

/** Seeded shares from 0 to 1, by Park and Miller's generator. */
export function shares(seed: number): () => number {
  let state = 1 + ((seed * 2_654_435_761) % 2_147_483_646);
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
