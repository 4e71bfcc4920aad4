import { useMemo } from "preact/hooks";
import { setView } from "../state/actions.ts";
import type { Shown } from "../state/grow.ts";
import { hoveredNode, litNode, markedNode, preview } from "../state/pointers.ts";
import { selectedNode, selectNode, step, steppedNode } from "../state/position.ts";
import { nodeAt, pathOf } from "../state/shape.ts";
import { view } from "../state/store.ts";
import { TreeCanvas } from "./TreeCanvas.tsx";

/** The page's own tree, tied to its state. */
export function MainTree({ shown }: { shown: Shown }) {
  const { tree } = shown;
  const { folded: paths, presenting, beat } = view.value;
  const folded = useMemo(
    () => new Set(paths.flatMap((path) => nodeAt(tree, path) ?? [])),
    [tree, paths.join(" ") + paths.length],
  );
  const selected = selectedNode.value ?? steppedNode.value;

  const toggleFold = (node: number) => {
    const others = paths.filter((path) => nodeAt(tree, path) !== node);
    setView({ folded: folded.has(node) ? others : [...others, pathOf(tree, node)] });
  };

  return (
    <TreeCanvas
      grown={shown}
      step={step.value}
      folded={folded}
      preview={preview.value}
      selected={selected}
      hovered={hoveredNode.value}
      lit={litNode.value}
      marked={markedNode.value}
      follow={preview.value?.node ?? litNode.value ?? markedNode.value?.node ?? selected}
      flowing={presenting && !beat && step.value > 0 ? steppedNode.value : undefined}
      onSelect={selectNode}
      onHover={(node) => (hoveredNode.value = node)}
      onFold={toggleFold}
    />
  );
}
