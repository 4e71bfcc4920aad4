// What the tab remembers over a reload. The work is small, and goes in its storage; its files follow, in the file store.
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { beginTask } from "../engine/busy.ts";
import { addFile, blobOf, type FileRef, filesIn } from "../state/files.ts";
import type { Shown } from "../state/grow.ts";
import { isWorthKeeping, keptWorks } from "../state/myTrees.ts";
import { WorkSchema } from "../state/schema.ts";
import { growing, shownModel, work } from "../state/store.ts";
import type { Work } from "../state/work.ts";
import { decryptText, encryptText } from "./encryption.ts";
import { deleteLeftovers, loadFile, newName, release, storeFile } from "./fileStore.ts";
import { awaited } from "./receive.ts";

const MemorySchema = v.object({
  /** Pages on one host, or on disk, share a tab's storage. */
  page: v.string(),
  work: WorkSchema,
  aside: v.array(WorkSchema),
  names: v.record(v.string(), v.string()),
});

const SLOT = "espalier-work";
const PAUSE_MS = 120;

/** The file store's name for each file, by its id. */
const names = new Map<string, string>();
/** The ids of the files that have not reached the file store. */
const unkept = signal<string[]>([]);
/** The tab's storage refused the work. */
export const forgetful = signal(false);

/** The work from before the reload, with its files and the trees that were put aside back in their places. */
export async function recall(): Promise<{ page: string; work: Work } | undefined> {
  let memory: v.InferOutput<typeof MemorySchema>;
  try {
    memory = v.parse(MemorySchema, JSON.parse(decryptText(sessionStorage.getItem(SLOT) ?? "")));
  } catch {
    return undefined;
  }
  keptWorks.value = memory.aside;
  for (const file of filesIn(memory)) {
    const name = memory.names[file.id];
    // A file that has gone is asked for when it is needed.
    const blob = name && (await loadFile(name).catch(() => release(name)));
    if (!name || !blob) continue;
    addFile(blob, file.name, file.id);
    names.set(file.id, name);
  }
  return memory;
}

/** Where storage is blocked there is nothing to delete. */
const tidy = () => deleteLeftovers().catch(() => {});

async function keepFile(file: FileRef): Promise<void> {
  const [name, endTask] = [newName(), beginTask()];
  names.set(file.id, name);
  unkept.value = [...unkept.peek(), file.id];
  try {
    await storeFile(name, blobOf(file));
    unkept.value = unkept.peek().filter((id) => id !== file.id);
  } catch {
    // It stays among the unkept, so the browser will ask before the page is left.
  }
  if (names.get(file.id) !== name) release(name);
  endTask();
}

function remember(now: Work, others: Work[]): void {
  const files = filesIn([now, others]);
  for (const [id, name] of names) {
    if (files.some((file) => file.id === id)) continue;
    names.delete(id);
    unkept.value = unkept.peek().filter((other) => other !== id);
    release(name);
    void tidy();
  }
  for (const file of files) if (!names.has(file.id)) void keepFile(file);
  const memory = { page: location.pathname, work: now, aside: others, names: Object.fromEntries(names) };
  try {
    sessionStorage.setItem(SLOT, encryptText(JSON.stringify(memory)));
    forgetful.value = false;
  } catch {
    forgetful.value = true;
  }
}

/** A new tree is written at once. A step or a click is painted first, unless the page is left before that. */
function followWork(): void {
  let written: { shown: Shown; aside: Work[] } | undefined;
  let due: (() => void) | undefined;
  const flush = () => {
    due?.();
    due = undefined;
  };
  effect(() => {
    if (!shownModel.value || growing.value || awaited.value) return;
    const [now, others, waits] = [work.value, keptWorks.value, due !== undefined];
    due = () => remember(now, others);
    if (written?.shown !== shownModel.value || written.aside !== others) flush();
    else if (!waits) {
      const endTask = beginTask();
      setTimeout(() => {
        flush();
        endTask();
      }, PAUSE_MS);
    }
    written = { shown: shownModel.value, aside: others };
  });
  window.addEventListener("pagehide", flush);
}

export function keepOverReloads(): void {
  void tidy();
  followWork();
  effect(() => {
    const atRisk = unkept.value.length > 0 || (forgetful.value && [work.value, ...keptWorks.value].some(isOwn));
    if (!atRisk) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  });
}

const isOwn = (one: Work) => isWorthKeeping(one) || filesIn(one).length > 0;
