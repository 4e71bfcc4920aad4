// Changes to the work that more than one view makes.
import { isHandMade, isSameTree, putAside } from "./aside.ts";
import { nameOf, type Source } from "./files.ts";
import { notice } from "./notice.ts";
import { open, setView, shown, undo, update, view, work } from "./store.ts";
import { emptyHand, newWork, type Work } from "./work.ts";

/** Makes a change after which the whole new tree should show. */
export function regrow(change: (draft: Work) => void, gesture?: string): Promise<boolean> {
  return update((draft) => {
    change(draft);
    draft.view.step = undefined;
    draft.view.folded = [];
  }, gesture);
}

export function setOption(name: string, value: string, gesture?: string): Promise<boolean> {
  return regrow((draft) => {
    draft.settings.options[name] = value;
  }, gesture);
}

export function setTarget(target: number): Promise<boolean> {
  const current = work.peek().roles.target ?? shown.peek()?.table.target;
  return regrow((draft) => {
    draft.roles.target = target;
    if (current === target) return;
    draft.roles.task = undefined;
    draft.hand = emptyHand();
    draft.view.selected = undefined;
  });
}

export function setTesting(testing: Work["testing"]): Promise<boolean> {
  return update((draft) => {
    draft.testing = testing;
    draft.fold = undefined;
    draft.hand.verdicts = 0;
  });
}

/** Shows a fold's own tree or, given nothing, the tree on all rows. */
export function showFold(fold: number | undefined): Promise<boolean> {
  return regrow((draft) => {
    draft.fold = fold;
    draft.view.selected = undefined;
  });
}

/** Three charts fit side by side, so a fourth closes the one opened first. */
export function toggleChart(id: string): void {
  const { charts } = view.peek();
  setView({ charts: charts.includes(id) ? charts.filter((other) => other !== id) : [...charts.slice(-2), id] });
}

/** Opens other work, and points out the way back if that puts a hand-built tree aside. */
export async function replaceWork(next: Work): Promise<boolean> {
  const before = work.peek();
  const opened = await open(next);
  if (opened && isHandMade(before) && !isSameTree(before, next)) {
    putAside(before);
    const message = `The tree that you built on ${nameOf(before.source)} has been put aside, under My trees.`;
    notice.value = { message, calm: true, action: { label: "Return to it", run: undo } };
  }
  return opened;
}

/** A new table starts from the defaults, but the page stays arranged as it was. */
export function openSource(source: Source): Promise<boolean> {
  const before = work.peek();
  const next = newWork(source);
  const { presenting, present } = before.view;
  // A lesson's arrangement was not the user's own.
  const { tab, charts } = before.view.lesson ? next.view : before.view;
  const savedAgain = source.kind === "file" && before.source.kind === "file" && source.name === before.source.name;
  return replaceWork({
    ...next,
    settings: savedAgain ? before.settings : next.settings,
    wording: before.wording,
    view: { ...next.view, tab, charts, presenting, present },
  });
}
