import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Engine, type Request, type Spec } from "../pkg/espalier.js";
import { type Ask, runBatches } from "../www/engine/batches.ts";
import { sample } from "./cli/command.ts";
import { ask, engine, loadTable } from "./engine.ts";

test("an engine takes in the members that another grew", async () => {
  const bytes = readFileSync(sample("penguins"));
  const spec: Spec = { file: 0, settings: { options: { ensemble: "forest", trees: "30" } } };
  const model: Request = { kind: "export", spec, format: "model" };
  const other = new Engine();
  other.open(0, bytes.length);
  other.append(0, bytes);
  const helper: Ask = async (request) => {
    const reply = other.ask(request, Number.POSITIVE_INFINITY);
    return reply.state === "done" ? (reply.answer.value as never) : Promise.reject(reply);
  };
  await helper({ kind: "read", file: 0, options: {} });
  loadTable(bytes);

  expect(engine.ask(model, -1).state).toBe("paused");
  let assigned = 0;
  const lead: Ask = async (request) => {
    assigned += request.kind === "assign-batch" ? (request.done?.[0].count ?? 0) : 0;
    return ask(request) ?? Promise.reject("nothing is left to assign");
  };
  await expect(runBatches(spec, 2, lead, helper)).rejects.toBe("nothing is left to assign");
  expect(assigned).toBeGreaterThan(25);
  expect(ask(model)).toEqual(await helper(model));
});
