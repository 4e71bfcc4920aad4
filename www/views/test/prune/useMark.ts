import { useLayoutEffect } from "preact/hooks";
import type { Shown } from "../../../state/grow.ts";
import { markedNode } from "../../../state/pointers.ts";

/** Rings a node of the tree for as long as the view shows. */
export function useMark(shown: Shown, node: number | undefined, label: string): void {
  useLayoutEffect(() => {
    markedNode.value = node === undefined ? undefined : { node, label };
    return () => (markedNode.value = undefined);
  }, [shown, node, label]);
}
