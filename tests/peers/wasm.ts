// The built wasm, with one table in it at a time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Answer, Engine, initSync, type Reply, type Request } from "../../pkg/espalier.js";
import { root } from "../../scripts/lib/system.js";

type Values = { [A in Answer as A["kind"]]: A["value"] };

initSync({ module: readFileSync(join(root, "dist/espalier.wasm")) });
const engine = new Engine();

export function reply(request: Request): Reply {
  for (;;) {
    const next = engine.ask(request, 1000);
    if (next.state !== "paused") return next;
  }
}

export function ask<R extends Request>(request: R): Values[R["kind"]] {
  const result = reply(request);
  if (result.state !== "done") throw new Error(JSON.stringify(result));
  return result.answer.value as Values[R["kind"]];
}

/** Reads a table as file 0. */
export function load(bytes: Uint8Array): void {
  engine.open(0, bytes.length);
  engine.append(0, bytes);
  ask({ kind: "read", file: 0, options: {} });
}

/** Seeded shares from 0 to 1, by Park and Miller's generator. */
export function shares(seed: number): () => number {
  let state = 1 + ((seed * 2_654_435_761) % 2_147_483_646);
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
