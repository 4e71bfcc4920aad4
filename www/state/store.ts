// The work, its history, and the tree that belongs to it. A change that gives no tree is taken back.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../../locales/say.ts";
import { beginTask } from "../engine/busy.ts";
import { type AskOptions, Crashed, messageOf, type Progress, Refused } from "../engine/client.ts";
import { repeatEdit, withGame, withPresenting } from "./carry.ts";
import { nameOf, type Source } from "./files.ts";
import { grow, knownMember, type Shown, tryReading } from "./grow.ts";
import { forget, keep, keepOverLesson, type LostTree, lostByEdit, lostByMending, lostByReplacing } from "./myTrees.ts";
import { notice, noticeOfLostTree } from "./notice.ts";
import { outdate, outdateCarried } from "./outdate.ts";
import { firstWork, holdLanguage, isSame, sameSpec, type View, type Work } from "./work.ts";

interface History {
  past: Work[];
  now: Work;
  future: Work[];
  /** What goes to My trees once the tree of `now` has grown. */
  lost?: LostTree[];
  /** The change before `now`, if its tree had not grown yet. It still stands if `now` is refused. */
  overtaken?: History;
}

const HISTORY_KEPT = 200;

const history = signal<History>({ past: [], now: firstWork(), future: [] });
const onPage = signal<Shown>();
const progress = signal<Progress>();
/** The last history whose tree is the one on the page. */
let sound = history.value;
let attempt: AbortController | undefined;
/** Other work that is on its way, and of which the controls do not speak yet. */
let opening: Promise<boolean> | undefined;
/** What the last change was made by, while more of the same should join it. */
let lastGesture: string | undefined;

export const work = computed(() => history.value.now);
export const view = computed(() => work.value.view);
/** The tree on the page. It trails the work while a new one grows, and is absent only before the first. */
export const shown: ReadonlySignal<Shown | undefined> = onPage;
let model: Shown | undefined;
/** The same, except that it stays as it is from one member of an ensemble to the next. */
export const shownModel = computed(() => {
  const now = onPage.value;
  if (!now?.firstRounds || now.firstRounds !== model?.firstRounds) model = now;
  return model;
});
/** Present while a tree is on its way. */
export const growing: ReadonlySignal<Progress | undefined> = progress;
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/**
 * To change the work, edit the draft; whatever that outdates is taken out for you. A change to the view alone is no step
 * to undo, and changes that name the same `gesture`, such as a slider's, are one step until `endGesture`. Resolves to
 * whether the change came to show. A change of cells says so if it has `carried` the choices by hand along.
 */
export function update(change: (draft: Work) => void, gesture?: string, carried?: "carried"): Promise<boolean> {
  const [before, current] = [history.peek(), shown.peek()];
  const wanted = structuredClone(before.now);
  change(wanted);
  holdLanguage(wanted);
  if (opening && !sameSpec(wanted, before.now)) {
    const isSameTable = ({ source }: Work) => source.id === before.now.source.id;
    return updateOnceOpen(
      (draft) => (isSameTable(draft) ? change(draft) : repeatEdit(before.now, wanted, draft)),
      gesture,
    );
  }

  const now = structuredClone(wanted);
  if (carried) outdateCarried(now);
  else if (current) outdate(before.now, now, current);
  if (sameSpec(now, before.now)) {
    amend(now);
    return Promise.resolve(true);
  }
  const joins = gesture !== undefined && gesture === lastGesture;
  const lost = [
    ...(before.lost ?? []),
    ...(carried ? lostByMending(before.now, now) : lostByEdit(before.now, wanted, now)).map(asLastShown),
  ];
  if (!joins || !notice.peek()?.calm) notice.value = undefined;
  const overtaken = isShown(before.now) ? undefined : before;
  const arrival = travel({ past: joins ? before.past : remember(before), now, future: [], lost, overtaken }, false);
  lastGesture = gesture;
  return arrival;
}

/** A setting whose tree has not grown yet may be one that is refused, and work that holds it would never open again. */
function asLastShown(lost: LostTree): LostTree {
  const madeIn = ({ source, reading, hand }: Work) => [source.id, reading, hand];
  const isPending = lost.work === work.peek() && !isShown(lost.work);
  return isPending && isSame(madeIn(lost.work), madeIn(sound.now)) ? { ...lost, work: sound.now } : lost;
}

export function endGesture(): void {
  lastGesture = undefined;
}

/** An edit does not break off the loading of a file, but follows it. */
async function updateOnceOpen(change: (draft: Work) => void, gesture?: string): Promise<boolean> {
  const endTask = beginTask();
  while (opening) await opening;
  const news = notice.peek();
  const shows = update(change, gesture);
  notice.value ??= news;
  return shows.finally(endTask);
}

/** The quick way for a step or a click. The rest of the work stays the same objects, so what reads it is left alone. */
export function setView(change: Partial<View>): void {
  const [before, current] = [work.peek(), shown.peek()];
  const now = { ...before, view: { ...before.view, ...change } };
  if (current) outdate(before, now, current);
  amend(now);
  if (change.pinned) keepLost(lostByReplacing(before, now));
}

/** Turns to another member of the ensemble. Like a step, that is nothing to undo. */
export function showMember(member: number, change: Partial<View>): void {
  const [before, current] = [history.peek(), shown.peek()];
  if (opening || !current) return;
  const view = { ...before.now.view, beat: undefined, selected: undefined, folded: [], ...change };
  const now = { ...before.now, member: member || undefined, view };
  const known = before === sound && knownMember(now);
  if (sameSpec(now, before.now)) amend(now);
  else if (known) arrive({ ...before, now }, { ...current, ...known, work: now });
  else void travel({ ...before, now }, false);
}

/** Holds pessimistic pruning after so many judgements or, with no count, lets it finish. That too is nothing to undo. */
export function holdPruning(judged: number | undefined): void {
  const before = history.peek();
  if (opening || judged === before.now.hand.judged) return;
  const step = before.now.view.guessing ? 0 : undefined;
  const view = { ...before.now.view, step, beat: undefined, selected: undefined, folded: [] };
  void travel({ ...before, now: { ...before.now, hand: { ...before.now.hand, judged }, view } }, false);
}

function amend(now: Work): void {
  const before = history.peek();
  const staysSound = before === sound || isShown(now);
  history.value = { ...before, now };
  if (staysSound) sound = history.peek();
}

interface Opening {
  /** The work that is left is nobody's own, so My trees need not keep it. */
  disposable?: boolean;
  /** Gives the work to open after all, once it has looked at the file. */
  adapt?: (asking: AskOptions) => Promise<Work>;
}

/** Replaces the whole work, as one step to undo, once its tree has grown. Else it says why not, and nothing changes. */
export function open(now: Work, { disposable, adapt }: Opening = {}): Promise<boolean> {
  const isFirst = !shown.peek();
  const lost = isFirst || disposable ? [] : lostByReplacing(sound.now, now);
  notice.value = undefined;
  return travel({ past: isFirst ? [] : remember(sound), now, future: [], lost }, true, adapt);
}

/** Opens work that My trees has kept. */
export async function returnTo(kept: Work, options?: Opening): Promise<boolean> {
  const next = withPresenting({ ...kept, view: { ...kept.view, leftForLesson: undefined } }, view.peek());
  const opened = await open(next, options);
  if (opened) forget(kept);
  return opened;
}

export function undo(): void {
  const { past, now, future } = history.peek();
  const last = past.at(-1);
  if (last) revisit({ past: past.slice(0, -1), now: last, future: [now, ...future] });
}

export function redo(): void {
  const [next, ...future] = history.peek().future;
  if (next) revisit({ past: remember(history.peek()), now: next, future });
}

function revisit(to: History): void {
  const now = withGame(withPresenting(to.now, view.peek()), view.peek());
  const isOtherTable = now.source.id !== work.peek().source.id;
  const lost = isOtherTable && !view.peek().lesson ? lostByReplacing(sound.now, now) : [];
  notice.value = undefined;
  void travel({ ...to, now, lost }, isOtherTable);
}

/** Asks for the same work's tree again, once the language has changed, and with it a sample's words. */
export async function regrow(): Promise<void> {
  while (opening) await opening;
  if (shown.peek()) await travel(history.peek(), false);
}

/** Gives up on the tree that is growing, and returns to the work of the one that shows. */
export function cancelGrowth(): void {
  attempt?.abort();
  opening = undefined;
  endGesture();
  batch(() => {
    progress.value = undefined;
    history.value = sound;
  });
}

const remember = ({ past, now }: History) => [...past.slice(1 - HISTORY_KEPT), now];

/** Work that was replaced before it could be refused must not bar the way to the steps beyond it. */
function without(refused: Work, { past, future, ...rest }: History): History {
  const differs = (other: Work) => !isSame({ ...other, view: refused.view }, refused);
  return { ...rest, past: past.filter(differs), future: future.filter(differs) };
}

const sourcesOf = ({ source, testing }: Work): Source[] =>
  testing.kind === "file" ? [source, testing.file] : [source];

function isShown(candidate: Work): boolean {
  const current = shown.peek();
  return current !== undefined && sameSpec(candidate, current.work);
}

/** The controls follow at once, unless they must `wait` because they would speak of a table that is not on the page. */
function travel(to: History, wait: boolean, adapt?: Opening["adapt"]): Promise<boolean> {
  attempt?.abort();
  attempt = new AbortController();
  endGesture();
  const arrival = growTo(to, wait, attempt.signal, adapt);
  opening = wait ? arrival : undefined;
  return arrival;
}

async function growTo(to: History, wait: boolean, signal: AbortSignal, adapt: Opening["adapt"]): Promise<boolean> {
  const endTask = beginTask();
  batch(() => {
    history.value = wait ? sound : to;
    progress.value = { doing: t("growing-the-tree"), share: 0 };
  });
  const onProgress = (news: Progress) => {
    if (!signal.aborted) progress.value = news;
  };
  const asking = { signal, onProgress, urgency: "tree" } as const;
  try {
    const wanted = adapt ? await adapt(asking) : to.now;
    const result = await grow(wanted, asking, shown.peek());
    if (signal.aborted) return false;
    arrive(wait ? { ...to, now: withGame(wanted, view.peek()) } : history.peek(), result);
    return true;
  } catch (error) {
    const isNewFile = to.now.source.id !== sound.now.source.id;
    const isNewSheet = to.now.reading.sheet !== sound.now.reading.sheet;
    const mayMend = (isNewFile || isNewSheet) && !signal.aborted && !(error instanceof Crashed);
    const sheets = isNewFile && error instanceof Refused ? error.problem.sheets : undefined;
    const refused = mayMend ? { work: to.now, read: await tryReading(to.now), sheets } : undefined;
    if (signal.aborted) return false;
    const culprit = sourcesOf(to.now).find(({ id }) => !sourcesOf(sound.now).some((known) => known.id === id));
    if (error instanceof Refused) sound = without(to.now, sound);
    cancelGrowth();
    if (error instanceof Refused && to.overtaken) void travel(to.overtaken, false);
    const problem = messageOf(error);
    notice.value = { message: culprit ? t("source-problem", { file: nameOf(culprit), problem }) : problem, refused };
    return false;
  } finally {
    endTask();
  }
}

function arrive({ lost = [], overtaken: _, ...arrived }: History, result: Shown): void {
  const left = shown.peek() && sound.now;
  opening = undefined;
  sound = { ...arrived, now: { ...arrived.now, settings: result.work.settings } };
  batch(() => {
    onPage.value = result;
    history.value = sound;
    progress.value = undefined;
    keepLost(lost);
    if (left && !left.view.lesson && sound.now.view.lesson) keepOverLesson(left);
  });
}

function keepLost(lost: LostTree[]): void {
  for (const one of lost.toReversed()) keep(one.work);
  const [first] = lost;
  if (first) notice.value = noticeOfLostTree(first, () => void returnTo(first.work));
}
