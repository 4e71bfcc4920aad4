// The work, its history, and the tree that belongs to it. A change that gives no tree is taken back.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { beginTask } from "../engine/busy.ts";
import { Crashed, messageOf, type Progress } from "../engine/client.ts";
import { nameOf, type Source } from "./files.ts";
import { grow, type Shown, tryReading } from "./grow.ts";
import { notice } from "./notice.ts";
import { firstWork, sameSpec, type View, type Work } from "./work.ts";

interface History {
  past: Work[];
  now: Work;
  future: Work[];
  /** What the last change was made by, if more of the same should join it. */
  gesture?: string;
}

const HISTORY_KEPT = 200;

const history = signal<History>({ past: [], now: firstWork(), future: [] });
const grown = signal<Shown>();
const progress = signal<Progress>();
/** The last history whose tree is the one on the page. */
let sound = history.value;
let attempt: AbortController | undefined;

export const work = computed(() => history.value.now);
export const view = computed(() => work.value.view);
/** The tree on the page. It trails the work while a new one grows, and is absent only before the first. */
export const shown: ReadonlySignal<Shown | undefined> = grown;
/** Present while a tree is on its way. */
export const growing: ReadonlySignal<Progress | undefined> = progress;
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/**
 * To change the work, edit the draft. A change to the view alone is no step to undo, and changes in a row
 * that name the same `gesture`, such as a slider's, are one step. Resolves to whether the change came to show.
 */
export function update(change: (draft: Work) => void, gesture?: string): Promise<boolean> {
  const before = history.peek();
  const now = structuredClone(before.now);
  change(now);
  if (sameSpec(now, before.now)) {
    amend(now);
    return Promise.resolve(true);
  }
  // A tree that was stepped to its end stays finished when it changes.
  if (now.view.step === before.now.view.step && now.view.step === shown.peek()?.tree.steps) now.view.step = undefined;
  now.view.beat = undefined;
  const joins = gesture !== undefined && gesture === before.gesture;
  return travel({ past: joins ? before.past : remember(before), now, future: [], gesture });
}

/** The quick way for a step or a click. The rest of the work stays the same objects, so what reads it is left alone. */
export function setView(change: Partial<View>): void {
  amend({ ...work.peek(), view: { ...view.peek(), ...change } });
}

function amend(now: Work): void {
  const before = history.peek();
  const staysSound = before === sound || isShown(now);
  history.value = { ...before, now };
  if (staysSound) sound = history.peek();
}

/** Replaces the whole work, as one step to undo, once its tree has grown. Else it says why not, and nothing changes. */
export function open(now: Work): Promise<boolean> {
  return travel({ past: shown.peek() ? remember(sound) : [], now, future: [] }, true);
}

export function undo(): void {
  const { past, now, future } = history.peek();
  const last = past.at(-1);
  if (last) void travel({ past: past.slice(0, -1), now: inSameMode(last), future: [now, ...future] });
}

export function redo(): void {
  const [next, ...future] = history.peek().future;
  if (next) void travel({ past: remember(history.peek()), now: inSameMode(next), future });
}

/** Gives up on the tree that is growing, and returns to the work of the one that shows. */
export function cancelGrowth(): void {
  attempt?.abort();
  batch(() => {
    progress.value = undefined;
    history.value = sound;
  });
}

const remember = ({ past, now }: History) => [...past.slice(1 - HISTORY_KEPT), now];

const sourcesOf = ({ source, testing }: Work): Source[] =>
  testing.kind === "file" ? [source, testing.file] : [source];

function inSameMode(other: Work): Work {
  const { presenting, present } = view.peek();
  return { ...other, view: { ...other.view, presenting, present } };
}

function isShown(candidate: Work): boolean {
  const current = shown.peek();
  return current !== undefined && sameSpec(candidate, current.work);
}

/** The controls follow at once, unless they would speak of a table that is not yet on the page. */
async function travel(to: History, wait = to.now.source.id !== work.peek().source.id): Promise<boolean> {
  attempt?.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  const endTask = beginTask();
  batch(() => {
    notice.value = undefined;
    history.value = wait ? sound : to;
    progress.value = { doing: "Growing the tree", share: 0 };
  });
  const onProgress = (news: Progress) => {
    if (!signal.aborted) progress.value = news;
  };
  try {
    const result = await grow(to.now, { signal, onProgress });
    if (signal.aborted) return false;
    const arrived = wait ? to : history.peek();
    sound = { ...arrived, now: { ...arrived.now, settings: result.work.settings } };
    batch(() => {
      grown.value = result;
      history.value = sound;
      progress.value = undefined;
    });
    return true;
  } catch (error) {
    const mayMend = to.now.source.id !== sound.now.source.id && !signal.aborted && !(error instanceof Crashed);
    const refused = mayMend ? { work: to.now, read: await tryReading(to.now) } : undefined;
    if (signal.aborted) return false;
    const culprit = sourcesOf(to.now).find(({ id }) => !sourcesOf(sound.now).some((known) => known.id === id));
    cancelGrowth();
    notice.value = {
      message: `${culprit ? `${nameOf(culprit)}: ` : ""}${messageOf(error)}`,
      refused,
    };
    return false;
  } finally {
    endTask();
  }
}
