import type { Shown } from "../../../state/grow.ts";
import { holdsRowsOut, openNodes, QUARTER } from "../../../state/hand.ts";
import { isHandMade } from "../../../state/myTrees.ts";
import { goToStep, selectNode } from "../../../state/position.ts";
import { shown, update } from "../../../state/store.ts";
import { emptyHand, type Work } from "../../../state/work.ts";

/** A smaller table has no rows to spare. */
const FEWEST_ROWS_TO_SET_ASIDE = 50;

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
    Object.assign(draft.view, { place: "grow", tab: "why", selected: [], sealed: true });
    Object.assign(draft.view, { lesson: undefined, guessing: undefined, hinted: undefined });
    draft.view.present.panel ||= draft.view.presenting;
  });
  if (shows) selectOpenNode();
}

/** Choices that were made before have seen every row, so they go on without any set aside. */
export const startBuilding = ({ table }: Shown) =>
  build((draft) => {
    if (table.rows >= FEWEST_ROWS_TO_SET_ASIDE && !holdsRowsOut(draft) && !isHandMade(draft))
      draft.testing = { ...QUARTER };
  });

export const startAgain = () => build((draft) => (draft.hand = emptyHand()));

/** Whatever was built before had seen those rows, so it goes. */
export const setRowsAside = () =>
  build((draft) => {
    draft.hand = emptyHand();
    draft.testing = { ...QUARTER };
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
