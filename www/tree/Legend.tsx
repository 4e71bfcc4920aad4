import type { TreeView } from "../engine/types.ts";
import { Swatch } from "../ui/classes.tsx";
import { SHADES } from "../ui/colours.ts";

/** With more classes than this the legend has a column of its own, and not a corner. */
export const CLASSES_IN_A_CORNER = 5;

export function Legend({ tree }: { tree: TreeView }) {
  if (tree.scale) {
    return (
      <p class="legend-scale">
        <span class="muted">Mean</span>
        {tree.scale[0]}
        <span class="shades" style={{ background: `linear-gradient(to right, ${SHADES.join()})` }} />
        {tree.scale[1]}
      </p>
    );
  }
  return (
    <ul class="legend" aria-label="Classes" tabIndex={tree.classes.length > CLASSES_IN_A_CORNER ? 0 : undefined}>
      {tree.classes.map((name, index) => (
        <li key={index} title={name.slice(0, 500)}>
          <Swatch index={index} />
          <span class="ellipsis">{name.slice(0, 100)}</span>
        </li>
      ))}
    </ul>
  );
}
