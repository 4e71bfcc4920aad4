import { openNodes } from "../../../state/hand.ts";
import { goToStep, selectNode } from "../../../state/position.ts";
import { shown, update } from "../../../state/store.ts";
import { emptyHand, type Work } from "../../../state/work.ts";

export function selectOpenNode(): void {
  const tree = shown.peek()?.tree;
  if (!tree) return;
  goToStep(tree.steps);
  selectNode(openNodes(tree)[0]);
}

/** Shows the tree as far as people have built it, beside the panel where they go on. */
async function build(change: (draft: Work) => void): Promise<void> {
  const shows = await update((draft) => {
    change(draft);
    draft.fold = undefined;
    draft.hand.building = true;
    Object.assign(draft.view, { tab: "why", selected: [], sealed: true });
    if (draft.view.lesson) Object.assign(draft.view, { lesson: undefined, guessing: undefined, charts: ["folds"] });
    draft.view.present.panel ||= draft.view.presenting;
  });
  if (shows) selectOpenNode();
}

export const startBuilding = () => build(() => {});

export const startAgain = () => build((draft) => (draft.hand = emptyHand()));

/** Whatever was built before had seen those rows, so it goes. */
export const setRowsAside = () =>
  build((draft) => {
    draft.hand = emptyHand();
    draft.testing = { kind: "share", share: 0.25, shuffle: true };
  });

export const letAlgorithmFinish = () =>
  update((draft) => {
    draft.hand.building = false;
    draft.view.selected = undefined;
    if (draft.hand.decisions.length === 0) draft.view.sealed = undefined;
  });

export const dropChoices = () =>
  update((draft) => {
    Object.assign(draft.hand, { decisions: [], building: false });
    Object.assign(draft.view, { selected: undefined, sealed: undefined });
  });
