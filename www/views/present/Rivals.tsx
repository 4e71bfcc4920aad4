import { say, t } from "../../../locales/say.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import type { Shown } from "../../state/grow.ts";
import { hideScores } from "../../state/guess.ts";
import { focusNode, step } from "../../state/position.ts";
import { isSplit } from "../../state/shape.ts";
import { view } from "../../state/store.ts";
import { Breakable } from "../../ui/Breakable.tsx";
import { shortName } from "../../ui/names.ts";
import { clip } from "../../ui/text.ts";
import { Waiting } from "../../ui/Waiting.tsx";

const MOST_RIVALS = 7;

/** The questions that compete for a split: first unscored and in the table's order, then ranked. */
export function Rivals({ shown }: { shown: Shown }) {
  const { beat, present } = view.value;
  const node = focusNode.value;
  const decided = beat === "winner" || isSplit(shown.tree, node, step.value);
  const asked = useAnswer(() => (present.beats ? { kind: "explain", spec: shown.spec, node } : undefined));
  if (!present.beats) return null;

  const ranked = (beat || decided ? asked.value?.rivals.filter(({ undrawn }) => !undrawn) : undefined) ?? [];
  const scored = decided && (beat === "winner" || !hideScores.value);
  const best = ranked.slice(0, MOST_RIVALS);
  const figures = scored && !shown.work.wording.countsOnly;
  return (
    <section class="present-rivals" aria-label={t("present-rivals")}>
      <h2>
        {t("why-rivals")} <span class="muted">{figures && asked.value && t(`measure-${asked.value.merit}`)}</span>
      </h2>
      <Waiting on={asked} />
      <ol>
        {(scored ? best : best.toSorted((a, b) => a.column - b.column)).map(
          ({ column, condition, score, bar, wins }) => (
            <li key={column} class={scored && wins ? "wins" : undefined}>
              <span class="wraps">
                {scored && wins && "✓\u00a0"}
                <Breakable name={clip(shortName(shown.table, column))} /> <span class="muted">{say(condition)}</span>
              </span>
              <span>{figures && say(score)}</span>
              <span class="length" style={{ width: `${scored ? 100 * bar : 0}%` }} />
            </li>
          ),
        )}
      </ol>
      {ranked.length > best.length && (
        <p class="muted">{t("present-more-rivals", { count: ranked.length - best.length })}</p>
      )}
    </section>
  );
}
