import { type MessageId, message } from "../../locales/say.ts";
import { type AskOptions, ask, Refused } from "../engine/client.ts";
import type { ReadView, Spec, TableView, Task, TreeView } from "../engine/types.ts";
import { growOn, plannedRounds, type Stretch } from "./rounds.ts";
import { isSame, methodOf, specOf, type Work, wholeSpecOf } from "./work.ts";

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
  /** Of an ensemble, the rounds that grew at once. `ensemble.ts` has all that have arrived since. */
  firstRounds?: Stretch;
}

/** With a larger table, an answer that nobody waits for yet would hold up those that are wanted. */
export const MOST_CELLS = 200_000;

export const isSmall = ({ rows, columns }: TableView) => rows * columns.length <= MOST_CELLS;

export const dotsOf = (spec: Spec) => ({ kind: "dots", spec, which: { kind: "training" } }) as const;

/** Reads the table and grows the tree. A setting chosen for another kind of target is dropped from the work. */
export async function grow(wanted: Work, asking: AskOptions, before?: Shown): Promise<Shown> {
  // The old work would not do for the old spec: in another language it names another table.
  if (before?.firstRounds && isSame(specOf({ ...wanted, member: before.work.member }), before.spec)) {
    return { ...before, ...(await growMember(wanted, asking)), work: wanted };
  }
  const work = structuredClone(wanted);
  const table = await ask({ kind: "table", spec: { file: specOf(work).file, roles: work.roles } }, asking);
  await dropUnsuited(work.settings.options, table.task);
  const spec = specOf(work);
  const [tree] = await Promise.all([
    ask({ kind: "tree", spec }, asking).catch(inPageWords),
    // The tree is then drawn once, with its dots. If they fail, the drawing asks again.
    isSmall(table) && work.view.look !== "numbers" && ask(dotsOf(spec), { signal: asking.signal }).catch(() => {}),
  ]);
  const firstRounds = methodOf(work) && (await growOn(wholeSpecOf(work), 0, plannedRounds(tree), asking));
  return { work, spec, table, tree, firstRounds };
}

const MEMBERS_KEPT = 6;
/** By their specs, the newest last. */
const members = new Map<string, Grown>();

/** The member that a work shows, if it has been fetched before. */
export const knownMember = (work: Work) => members.get(JSON.stringify(specOf(work)));

async function growMember(work: Work, asking: AskOptions): Promise<Grown> {
  const spec = specOf(work);
  const tree = knownMember(work)?.tree ?? (await ask({ kind: "tree", spec }, asking));
  // Answers are remembered with the very object of their spec, so the first to arrive stays.
  const [key, grown] = [JSON.stringify(spec), knownMember(work) ?? { spec, tree }];
  members.delete(key);
  members.set(key, grown);
  if (members.size > MEMBERS_KEPT) members.delete(members.keys().next().value as string);
  return grown;
}

export const growMemberAhead = ({ work }: Shown, member: number, asking: AskOptions) =>
  growMember({ ...work, member }, asking);

async function dropUnsuited(given: Work["settings"]["options"], task: Task): Promise<void> {
  if (Object.keys(given).length === 0) return;
  for (const { name, accepts } of (await ask({ kind: "catalog" })).options) {
    const chosen = accepts.kind === "named" ? accepts.values.find((value) => value.name === given[name]) : undefined;
    const suits = accepts.kind === "weights" ? "classify" : chosen?.task;
    if (suits && suits !== task) delete given[name];
  }
}

/** For each error of the engine that names an option, the message that the page says with the same arguments. */
const OPTION_ERRORS: Record<string, MessageId> = {
  "option-needs-name": "option-needs-name",
  "option-needs-number": "controls-needs-number",
};

/** The engine names an option as the command does, and the page by its label. */
async function inPageWords(error: unknown): Promise<never> {
  if (!(error instanceof Refused)) throw error;
  const problem = error.problem.message;
  if (typeof problem !== "object" || !("id" in problem)) throw error;
  const [id, args] = [OPTION_ERRORS[problem.id], new Map(problem.args)];
  const option = id && (await ask({ kind: "catalog" })).options.find(({ name }) => name === args.get("option"));
  if (!id || !option) throw error;
  args.set("option", message("quoted", { text: option.label }));
  throw new Refused({ ...error.problem, message: { id, args: [...args] } });
}

/** The table's columns and format, if it can be read at all. */
export function tryReading(work: Work): Promise<ReadView | undefined> {
  const read = ask({ kind: "read", file: specOf(work).file, options: work.reading }, { urgency: "tree" });
  return read.catch(() => undefined);
}
