// What people decide in the algorithm's place.
import { computed } from "@preact/signals";
import { t } from "../../locales/say.ts";
import { type Choice, NodeKind, type TreeView } from "../engine/types.ts";
import { setOption } from "./actions.ts";
import { notice } from "./notice.ts";
import { selectNode, step } from "./position.ts";
import { at, lineage, nodeAt, pathOf } from "./shape.ts";
import { setView, shown, update, view, work } from "./store.ts";
import { isSame, type Work } from "./work.ts";

/** The usual way to set rows aside. */
export const QUARTER = { kind: "share", share: 0.25, shuffle: true } as const;

export const holdsRowsOut = ({ testing }: Work) => testing.kind !== "folds" && testing.kind !== "none";

export const isOwn = ({ hand }: Work) => hand.building || hand.decisions.length > 0;

/** No view may show a score on the rows set aside while this holds. */
export const testHidden = computed(() => view.value.sealed === true && holdsRowsOut(work.value) && isOwn(work.value));

/** The nodes that wait for a decision, as far as their cards have come with the tree. */
export const openNodes = (tree: TreeView) =>
  tree.cards.filter(({ open, node }) => open && tree.outline.kind[node] === NodeKind.Live).map(({ node }) => node);

/** Decides a node or, given no choice, leaves it undecided again. */
export async function decide(tree: TreeView, node: number, choice: Choice | undefined): Promise<void> {
  if (tree !== shown.peek()?.tree) return;
  if (choice && lineage(tree, node).some((above) => above !== node && tree.raised.includes(above))) {
    const action = { label: t("raised-stop-pruning"), run: () => void setOption("confidence", "none") };
    notice.value = { message: t("raised-no-choice"), calm: true, action };
    return;
  }
  const path = pathOf(tree, node);
  const shows = await update(({ hand, view }) => {
    hand.decisions = hand.decisions.filter((other) => !isSame(other.path, path));
    if (choice) hand.decisions.push({ path, choice });
    view.selected = path;
  });
  const after = shown.peek();
  if (!shows || !after) return;
  if (after.work.hand.building) {
    // The list of classes may be gone through with the arrow keys, so it must stay where it is.
    const stays = !choice || (choice.kind === "leaf" && choice.class !== undefined);
    if (!stays) selectNode(openNodes(after.tree)[0]);
    return;
  }
  const own = nodeAt(after.tree, path);
  const splitAt = own === undefined ? 0 : at(after.tree.outline.step, own);
  // A split that has gone back to the algorithm is one more to guess at.
  const reached = !choice && view.peek().guessing ? splitAt - 1 : splitAt;
  if (reached > step.peek()) setView({ step: reached });
}
