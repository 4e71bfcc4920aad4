import { say, t } from "../../locales/say.ts";
import type { TreeView } from "../engine/types.ts";
import type { Look } from "../state/look.ts";
import { Swatch } from "../ui/classes.tsx";
import { commonClasses, RARE, SHADES } from "../ui/colours.ts";
import { memo } from "../ui/memo.ts";
import { clip } from "../ui/text.ts";

const CLASSES_IN_A_CORNER = 5;

/** Many classes need room of their own. Numbers counts each one, so it lists them all; Dots names the common ones. */
export function legendPlace({ classes }: TreeView, look: Look) {
  if (classes.length <= CLASSES_IN_A_CORNER) return "corner";
  return look === "dots" ? "top" : "side";
}

interface Props {
  tree: TreeView;
  target: string;
  place: ReturnType<typeof legendPlace>;
  rowsPerDot?: number;
  /** Some dots may be ringed as wrong. */
  judged?: boolean;
}

export const Legend = memo(({ tree, target, place, rowsPerDot = 1, judged }: Props) => {
  const perDot = rowsPerDot > 1 && (
    <span class="muted legend-note">{t("drawing-rows-per-dot", { rows: rowsPerDot })}</span>
  );
  if (tree.scale) {
    return (
      <p class="legend-scale">
        <span class="muted ellipsis">{t("drawing-mean-of", { target: clip(target) })}</span>
        {say(tree.scale[0])}
        <span class="shades" style={{ background: `linear-gradient(to right, ${SHADES.join()})` }} />
        {say(tree.scale[1])}
        {perDot}
      </p>
    );
  }
  const isRare = (index: number) => commonClasses.peek()?.includes(index) === false;
  const all = [...tree.classes.entries()];
  const [common, rare] = [all.filter(([index]) => !isRare(index)), all.filter(([index]) => isRare(index))];
  const scrolls = place === "side" ? 0 : undefined;
  return (
    <div class={`legend ${place}-legend`}>
      <p class="muted wraps" title={clip(target, 500)}>
        {clip(target)}
      </p>
      <ul aria-label={t("drawing-classes")} tabIndex={scrolls}>
        {(place === "side" ? [...common, ...rare] : common).map(([index, name]) => (
          <li key={index} title={clip(name, 500)}>
            <Swatch index={index} />
            <span class="ellipsis">{clip(name)}</span>
          </li>
        ))}
        {place !== "side" && rare.length > 0 && (
          <li title={clip(rare.map(([, name]) => clip(name)).join("\n"), 2000)}>
            <span class="rare-swatch" style={{ background: RARE }} />
            {t("drawing-rare-classes", { count: rare.length })}
          </li>
        )}
      </ul>
      {judged && <span class="legend-wrong">{t("drawing-wrong-dot")}</span>}
      {perDot}
    </div>
  );
});
