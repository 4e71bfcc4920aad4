import { useMemo } from "preact/hooks";
import { treeAhead } from "../state/ahead.ts";
import type { Shown } from "../state/grow.ts";
import { hoveredNode, litNode, litParts, markedNode, preview } from "../state/pointers.ts";
import { focusNode, selectedNode, selectNode, step, steppedNode } from "../state/position.ts";
import { nodeAt, pathOf } from "../state/shape.ts";
import { setView, view } from "../state/store.ts";
import { TreeCanvas } from "./TreeCanvas.tsx";

/** The ids of the tabs that are about one node. */
const NODE_TABS = ["why", "rows"];

/** The page's own tree, tied to its state. */
export function MainTree({ shown }: { shown: Shown }) {
  const { tree } = shown;
  const { folded: paths, presenting, present, beat, place, tab } = view.value;
  const collapsed = useMemo(
    () => new Set(paths.flatMap((path) => nodeAt(tree, path) ?? [])),
    [tree, paths.join(" ") + paths.length],
  );
  const selected = selectedNode.value ?? steppedNode.value;
  // Until a node is picked the side panel speaks of the root, which is marked but not zoomed in on.
  const explained =
    place === "grow" && NODE_TABS.includes(tab ?? "") && (!presenting || present.panel) ? focusNode.value : undefined;

  const toggleCollapsed = (node: number) => {
    const others = paths.filter((path) => nodeAt(tree, path) !== node);
    setView({ folded: collapsed.has(node) ? others : [...others, pathOf(tree, node)] });
  };

  return (
    <TreeCanvas
      grown={shown}
      step={step.value}
      collapsed={collapsed}
      preview={preview.value}
      selected={selected ?? explained}
      hovered={hoveredNode}
      lit={litNode.value}
      litParts={litParts.value}
      marked={markedNode.value}
      follow={preview.value?.node ?? litNode.value ?? markedNode.value?.node ?? selected}
      flowing={presenting && !beat && step.value > 0 ? steppedNode.value : undefined}
      next={treeAhead}
      onSelect={selectNode}
      onHover={(node) => (hoveredNode.value = node)}
      onCollapse={toggleCollapsed}
    />
  );
}
