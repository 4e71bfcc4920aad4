// The ensemble on the page: the members that have arrived, how many of them the steps have added, and which is open.
import { computed, effect, signal } from "@preact/signals";
import { t } from "../../locales/say.ts";
import { beginTask } from "../engine/busy.ts";
import { ask, messageOf, type Progress } from "../engine/client.ts";
import type { EnsembleView } from "../engine/types.ts";
import { setOption } from "./actions.ts";
import { gameIsOn } from "./guess.ts";
import { comparedSteps, step, stepCount } from "./position.ts";
import { growOn, isWhole, plannedRounds } from "./rounds.ts";
import { setView, showMember, shown, view } from "./store.ts";
import { MAIN, methodOf, specOf } from "./work.ts";

/** How the trees on the page work together. Nothing for one tree. */
export const method = computed(() => shown.value && methodOf(shown.value.work));

export interface Arrivals {
  view: EnsembleView;
  /** Members are still growing, or being tested. */
  progress?: Progress;
  problem?: string;
}

/** It stays the same from member to member. */
const subject = computed(() => shown.value?.firstRounds && JSON.stringify(specOf(shown.value.work, MAIN)));
const latest = signal<Arrivals & { subject: string }>();
const attempts = signal(0);
let following: AbortController | undefined;

export const ensemble = computed((): Arrivals | undefined => {
  if (!subject.value) return undefined;
  return latest.value?.subject === subject.value ? latest.value : { view: shown.peek()?.firstRounds as EnsembleView };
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
  const [spec, planned] = [specOf(current.work, MAIN), plannedRounds(current.tree)];
  let { view } = arrived;
  const tell = (news: Omit<Arrivals, "view">) => {
    if (!signal.aborted) latest.value = { subject: about, view, ...news };
  };
  const follow = async () => {
    while (!isWhole(view, planned)) {
      tell({ progress: { doing: t("doing-growing-trees"), share: view.points.length / planned } });
      view = await growOn(spec, view.points.length, planned, { signal, urgency: "long" });
    }
    tell({});
    const onProgress = (progress: Progress) => tell({ progress });
    view = await ask({ kind: "ensemble", spec, heldOut: true }, { signal, urgency: "long", onProgress });
    tell({});
  };
  follow()
    .catch((error) => tell({ problem: messageOf(error) }))
    .finally(beginTask());
  return () => controller.abort();
});

/** Keeps the members that have arrived as the whole ensemble or, if all have, gives up on testing it. */
export function stopEnsemble(): void {
  const [arrived, about, tree] = [ensembleView.peek(), subject.peek(), shown.peek()?.tree];
  if (!arrived || !about || !tree) return;
  following?.abort();
  latest.value = { subject: about, view: arrived, problem: t("engine-stopped-by-user") };
  if (!isWhole(arrived, plannedRounds(tree))) void setOption("trees", String(arrived.points.length));
}

export const resumeEnsemble = () => (attempts.value += 1);

/** How many rounds have arrived. */
export const roundCount = computed(() => ensembleView.value?.points.length ?? 0);

/** How many of them the steps have added. */
export const rounds = computed(() => Math.min(view.value.rounds ?? Infinity, roundCount.value));

export const perRound = computed(() => ensembleView.value?.perRound ?? 1);

/** The member whose tree shows. */
export const member = computed(() => {
  const [wanted, arrived, tree] = [shown.value?.work.member ?? 0, ensembleView.value, shown.value?.tree];
  const isLimited = arrived && tree && isWhole(arrived, plannedRounds(tree));
  return isLimited ? Math.max(0, Math.min(wanted, arrived.members.length - 1)) : wanted;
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
