import { type AskOptions, ask } from "../../../engine/client.ts";
import type { Choice, Explanation } from "../../../engine/types.ts";
import { MOST_CELLS, type Shown } from "../../../state/grow.ts";
import { at } from "../../../state/shape.ts";

/** Whether the engine explains this node in a few milliseconds. */
export const isQuick = ({ tree, table }: Shown, node: number) =>
  at(tree.outline.rows, node) * table.columns.length <= MOST_CELLS;

/** What an explanation opens on: the node's own question or, at a leaf, the best that there is. */
export function openingOf({ asked, rivals }: Explanation): { column?: number; choice?: Choice } {
  const column = asked && "column" in asked ? asked.column : rivals[0]?.column;
  return { column, choice: asked ?? rivals.find((rival) => rival.column === column)?.choice ?? undefined };
}

/** A quick node's explanation waits until its opening sweep and trial are remembered, so all are drawn at once. */
export async function explain(shown: Shown, node: number, options: AskOptions): Promise<Explanation> {
  const { spec } = shown;
  const explanation = await ask({ kind: "explain", spec, node }, options);
  if (!isQuick(shown, node)) return explanation;
  const { column, choice } = openingOf(explanation);
  // If one of these fails, the part that shows it asks again and says why.
  await Promise.allSettled([
    column !== undefined && ask({ kind: "sweep", spec, node, column }, options),
    choice && ask({ kind: "trial", spec, node, choice }, options),
  ]);
  return explanation;
}
