// The tree and the position as the panels around it see them. At the start and after a step they follow once the
// tree is painted, so that it does not wait for them. What a panel reads here always belongs together.
import { computed, effect, signal } from "@preact/signals";
import { afterPaint } from "../engine/busy.ts";
import { member, rounds, stepsAddMembers } from "./ensemble.ts";
import { hideScores } from "./guess.ts";
import { focusNode, selectedNode, step, steppedNode } from "./position.ts";
import { shown, shownModel, view } from "./store.ts";

const beat = computed(() => view.value.beat);

const present = computed(() => ({
  model: shownModel.value,
  shown: shown.value,
  step: step.value,
  focusNode: focusNode.value,
  selectedNode: selectedNode.value,
  steppedNode: steppedNode.value,
  scoresHidden: beat.value === "rivals" || hideScores.value,
  rounds: rounds.value,
  member: member.value,
  stepsAddMembers: stepsAddMembers.value,
}));

type Position = typeof present.value;

const followed = signal(present.peek());
let isDue = false;

effect(() => {
  const [now, before] = [present.value, followed.peek()];
  const isStep = now.step !== before.step || now.rounds !== before.rounds || now.shown !== before.shown;
  if (!isStep || (before.model && now.model !== before.model)) followed.value = now;
  else if (!isDue) {
    isDue = true;
    afterPaint(() => {
      isDue = false;
      followed.value = present.peek();
    });
  }
});

const part = <Name extends keyof Position>(name: Name) => computed(() => followed.value[name]);

export const trailing = {
  shown: part("shown"),
  step: part("step"),
  focusNode: part("focusNode"),
  selectedNode: part("selectedNode"),
  steppedNode: part("steppedNode"),
  scoresHidden: part("scoresHidden"),
  rounds: part("rounds"),
  member: part("member"),
  stepsAddMembers: part("stepsAddMembers"),
};
