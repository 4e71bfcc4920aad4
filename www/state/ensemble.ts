// The ensemble on the page: the members that have arrived, how many of them the steps have added, and which is open.
import { computed, effect, signal } from "@preact/signals";
import { message, t } from "../../locales/say.ts";
import { beginTask } from "../engine/busy.ts";
import { ask, messageOf, type Progress } from "../engine/client.ts";
import { setOption } from "./actions.ts";
import { gameIsOn } from "./guess.ts";
import { comparedSteps, step, stepCount } from "./position.ts";
import { growOn, plannedRounds, type Stretch } from "./rounds.ts";
import { setView, showMember, shown, view } from "./store.ts";
import { methodOf, type Work, wholeSpecOf } from "./work.ts";

/** How the trees on the page work together. Nothing for one tree. */
export const method = computed(() => shown.value && methodOf(shown.value.work));

export interface Arrivals extends Stretch {
  /** Members are still growing, or being tested. */
  progress?: Progress;
  problem?: string;
}

/** The folds' ensembles then have settings of their own, and no one curve is fair to them. */
export const tunesEachFold = ({ settings, testing, fold }: Work) =>
  settings.tune !== undefined && fold === undefined && testing.kind === "folds";

/** It stays the same from member to member. */
const subject = computed(() => shown.value?.firstRounds && JSON.stringify(wholeSpecOf(shown.value.work)));
const latest = signal<Arrivals & { subject: string }>();
const attempts = signal(0);
let following: AbortController | undefined;

export const ensemble = computed((): Arrivals | undefined => {
  if (!subject.value) return undefined;
  return latest.value?.subject === subject.value ? latest.value : shown.peek()?.firstRounds;
});

/** The same without the progress, which changes far more often. */
export const ensembleView = computed(() => ensemble.value?.view);

effect(() => {
  const [about, current, arrived] = [subject.value, shown.peek(), ensemble.peek()];
  void attempts.value;
  if (!about || !current || !arrived) return;
  const controller = new AbortController();
  following = controller;
  const { signal } = controller;
  const [spec, planned] = [wholeSpecOf(current.work), plannedRounds(current.tree)];
  let stretch: Stretch = { view: arrived.view, isWhole: arrived.isWhole };
  const tell = (news: Omit<Arrivals, keyof Stretch>) => {
    if (!signal.aborted) latest.value = { subject: about, ...stretch, ...news };
  };
  const asking = { signal, urgency: "long", onProgress: (progress: Progress) => tell({ progress }) } as const;
  const follow = async () => {
    while (!stretch.isWhole) {
      const done = stretch.view.points.length;
      tell({ progress: { doing: message("doing-growing-trees"), share: done / planned } });
      stretch = await growOn(spec, done, planned, asking);
    }
    tell({});
    if (tunesEachFold(current.work)) return;
    stretch = { view: await ask({ kind: "ensemble", spec, heldOut: true }, asking), isWhole: true };
    tell({});
  };
  follow()
    .catch((error) => tell({ problem: messageOf(error) }))
    .finally(beginTask());
  return () => controller.abort();
});

/** Keeps the members that have arrived as the whole ensemble or, if all have, gives up on testing it. */
export function stopEnsemble(): void {
  const [arrived, about] = [ensemble.peek(), subject.peek()];
  if (!arrived || !about) return;
  following?.abort();
  latest.value = { ...arrived, subject: about, progress: undefined, problem: t("engine-stopped-by-user") };
  if (!arrived.isWhole) void setOption("trees", String(arrived.view.points.length));
}

export const resumeEnsemble = () => (attempts.value += 1);

/** How many rounds have arrived. */
export const roundCount = computed(() => ensembleView.value?.points.length ?? 0);

/** How many of them the steps have added. */
export const rounds = computed(() => Math.min(view.value.rounds ?? Infinity, roundCount.value));

export const perRound = computed(() => ensembleView.value?.perRound ?? 1);

/** The member whose tree shows. */
export const member = computed(() => {
  const [wanted, arrived] = [shown.value?.work.member ?? 0, ensemble.value];
  return arrived?.isWhole ? Math.max(0, Math.min(wanted, arrived.view.members.length - 1)) : wanted;
});

/** A step adds a member, and not a split. */
export const stepsAddMembers = computed(
  () => method.value !== undefined && view.value.step === undefined && comparedSteps.value === undefined,
);

/** Some splits or some members are still to be stepped to. */
export const isUnfinished = computed(() => step.value < stepCount.value || rounds.value < roundCount.value);

/** Where each class has trees of its own, the steps stay with the class of the tree that is open. */
export const memberOfRound = (round: number) => (round - 1) * perRound.peek() + (member.peek() % perRound.peek());

export function goToRound(to: number): void {
  const round = Math.max(1, Math.min(to, roundCount.peek()));
  showMember(memberOfRound(round), { rounds: round, step: gameIsOn.peek() ? 0 : undefined });
}

export const openMember = (chosen: number) => showMember(chosen, { step: gameIsOn.peek() ? 0 : undefined });

/** Leaves the open member's splits, so that a step adds a member again. */
export function leaveSplits(): void {
  setView({ step: undefined, beat: undefined, selected: undefined, ...(gameIsOn.peek() && { guessing: undefined }) });
}
