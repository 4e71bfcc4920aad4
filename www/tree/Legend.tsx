import { say, t } from "../../locales/say.ts";
import type { TreeView } from "../engine/types.ts";
import { Swatch } from "../ui/classes.tsx";
import { SHADES } from "../ui/colours.ts";
import { memo } from "../ui/memo.ts";
import { clip } from "../ui/text.ts";

/** With more classes than this the legend has a column of its own, and not a corner. */
export const CLASSES_IN_A_CORNER = 5;

export const Legend = memo(({ tree, target }: { tree: TreeView; target: string }) => {
  if (tree.scale) {
    return (
      <p class="legend-scale">
        <span class="muted ellipsis">{t("drawing-mean-of", { target: clip(target) })}</span>
        {say(tree.scale[0])}
        <span class="shades" style={{ background: `linear-gradient(to right, ${SHADES.join()})` }} />
        {say(tree.scale[1])}
      </p>
    );
  }
  return (
    <div class="legend">
      <p class="muted ellipsis" title={clip(target, 500)}>
        {clip(target)}
      </p>
      <ul aria-label={t("drawing-classes")} tabIndex={tree.classes.length > CLASSES_IN_A_CORNER ? 0 : undefined}>
        {tree.classes.map((name, index) => (
          <li key={index} title={clip(name, 500)}>
            <Swatch index={index} />
            <span class="ellipsis">{clip(name)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
});
