import { say, t } from "../../../../locales/say.ts";
import type { Card, TreeView } from "../../../engine/types.ts";
import { ClassBar, Swatch } from "../../../ui/classes.tsx";
import { toneColour } from "../../../ui/colours.ts";
import { memo } from "../../../ui/memo.ts";

const MOST_COUNTS = 3;

/** Some rows in small: their name, their counts, and their classes as a bar or their mean as a shade. */
export const CardBar = memo(({ tree, card }: { tree: TreeView; card: Card }) => {
  const present = card.counts.flatMap((count, index) => (count > 0 ? [{ count, index }] : []));
  const name = say(card.answer).slice(0, 200);
  return (
    <span class="card-bar">
      <span class={tree.task === "regress" ? "card-bar-words stacked" : "card-bar-words"}>
        <span class="ellipsis" title={name}>
          {name}
        </span>{" "}
        <span class="card-bar-counts muted">
          {tree.task === "regress" && (
            <span class="ellipsis">{t("why-rows-and-mean", { count: card.rows, mean: card.prediction })}</span>
          )}
          {present.length > MOST_COUNTS
            ? t("rows", { count: card.rows })
            : present.map(({ count, index }) => (
                <span key={index} aria-hidden="true">
                  <Swatch index={index} />
                  {say(count)}
                </span>
              ))}
        </span>
      </span>
      {tree.task === "regress" ? (
        <span class="class-bar" style={{ background: toneColour("regress", card.tone) }} />
      ) : (
        <ClassBar counts={card.counts} classes={tree.classes} />
      )}
    </span>
  );
});
