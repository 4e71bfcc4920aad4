// Where in the tree's growth the page is, and which node it speaks of.
import { computed, signal } from "@preact/signals";
import { hasGrown, nodeAt, pathOf, shapeOf } from "./shape.ts";
import { setView, shown, view } from "./store.ts";

/** While two trees are stepped side by side, the steps of the larger. */
export const comparedSteps = signal<number>();

export const stepCount = computed(() => comparedSteps.value ?? shown.value?.tree.steps ?? 0);

/** How many splits show. */
export const step = computed(() => Math.min(view.value.step ?? Infinity, stepCount.value));

/** The node that was clicked, while it is part of the tree. */
export const selectedNode = computed(() => {
  const [tree, path] = [shown.value?.tree, view.value.selected];
  const node = tree && path && nodeAt(tree, path);
  return tree && node !== undefined && hasGrown(tree, node, step.value) ? node : undefined;
});

/** The node that this step split, or whose beats are playing. Nothing until the user steps. */
export const steppedNode = computed(() => {
  const tree = shown.value?.tree;
  if (!tree || view.value.step === undefined) return undefined;
  return shapeOf(tree).nodeOfStep[step.value + (view.value.beat ? 1 : 0)];
});

/** The node that the side panel is about. */
export const focusNode = computed(() => selectedNode.value ?? steppedNode.value ?? 0);

export function selectNode(node: number | undefined): void {
  const tree = shown.peek()?.tree;
  setView({ selected: tree && node !== undefined ? pathOf(tree, node) : undefined });
}

export function goToStep(to: number): void {
  setView({ step: Math.max(0, Math.min(to, stepCount.peek())), beat: undefined, selected: undefined });
}
