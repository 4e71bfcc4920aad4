import { say } from "../../locales/say.ts";
import { type AskOptions, ask } from "../engine/client.ts";
import type { ReadView, Spec, TableView, Task, TreeView } from "../engine/types.ts";
import { specOf, type Work } from "./work.ts";

/** A tree, with the spec that its node indices belong to. */
export interface Grown {
  spec: Spec;
  tree: TreeView;
}

export interface Tabled extends Grown {
  table: TableView;
}

export interface Shown extends Tabled {
  /** The work that it was grown from. Its view may be out of date. */
  work: Work;
}

/** Reads the table and grows the tree. A setting chosen for another kind of target is dropped from the work. */
export async function grow(wanted: Work, asking: AskOptions): Promise<Shown> {
  const work = structuredClone(wanted);
  const table = await ask({ kind: "table", spec: { file: specOf(work).file, roles: work.roles } }, asking);
  await dropUnsuited(work.settings.options, table.task);
  const spec = specOf(work);
  return { work, spec, table, tree: await ask({ kind: "tree", spec }, asking).catch(inPageWords) };
}

async function dropUnsuited(given: Work["settings"]["options"], task: Task): Promise<void> {
  if (Object.keys(given).length === 0) return;
  for (const { name, accepts } of (await ask({ kind: "catalog" })).options) {
    const chosen = accepts.kind === "named" ? accepts.values.find((value) => value.name === given[name]) : undefined;
    const suits = accepts.kind === "weights" ? "classify" : chosen?.task;
    if (suits && suits !== task) delete given[name];
  }
}

/** The engine begins an option's error with the name that the command knows it by. */
async function inPageWords(error: Error): Promise<never> {
  const name = error.message.match(/^([a-z-]+) must be /)?.[1];
  const option = name && (await ask({ kind: "catalog" })).options.find((one) => one.name === name);
  if (!option) throw error;
  throw new Error(error.message.replace(name, `“${say(option.label)}”`).replace(", or none,", ", or empty,"));
}

/** The table's columns and format, if it can be read at all. */
export function tryReading(work: Work): Promise<ReadView | undefined> {
  const read = ask({ kind: "read", file: specOf(work).file, options: work.reading }, { urgency: "tree" });
  return read.catch(() => undefined);
}
