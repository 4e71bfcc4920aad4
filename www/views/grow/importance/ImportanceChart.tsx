import "./importance.css";
import { type Message, message, say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { ensembleView } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { testHidden } from "../../../state/hand.ts";
import { isHandMade } from "../../../state/myTrees.ts";
import { setView } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { MAIN, specOf } from "../../../state/work.ts";
import { Check } from "../../../ui/fields.tsx";
import { shortName } from "../../../ui/names.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { clip } from "../../../ui/text.ts";
import { Waiting } from "../../../ui/Waiting.tsx";

const MOST_LISTED = 100;

type Figures = Map<number, { value: number; text: Message }>;

export function ImportanceChart({ shown: { table, tree, work } }: { shown: Shown }) {
  // Shuffling speaks of all held-out rows, so it has nothing to set beside the gains of one fold's tree.
  const canShuffle = work.testing.kind !== "none" && work.fold === undefined && !testHidden.value;
  const shuffles = useView((now) => now.shuffled ?? false) && canShuffle;
  const asked = useAnswer(() => (shuffles ? { kind: "shuffled", spec: specOf(work, MAIN) } : undefined));
  const shuffled = asked.value;

  const { importances } = ensembleView.value ?? tree;
  const kinds: Figures[] = [new Map(importances.map((it) => [it.column, { value: it.share, text: it.percent }]))];
  if (shuffled) kinds.push(new Map(shuffled.columns.map((it) => [it.column, { value: it.worse, text: it.text }])));
  const columns = [...new Set(kinds.flatMap((figures) => [...figures.keys()]))];
  const unasked = table.columns.filter(({ used }) => used).length - columns.length;
  const ignoresHand = work.testing.kind === "folds" && (work.hand.building || isHandMade(work));
  return (
    <>
      <h2>
        <Rich message={message("importance-heading")} />
      </h2>
      {canShuffle && (importances.length > 0 || shuffles) && (
        <Check checked={shuffles} onChange={(on) => setView({ shuffled: on || undefined })}>
          {t("shuffled-compare")}
        </Check>
      )}
      <Waiting on={asked} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class={shuffled ? "importance both" : "importance"} aria-label={t("importance-heading")} tabIndex={0}>
        {shuffled && (
          <p class="importance-why">
            {t("shuffled-why")} {t("shuffled-repeats", { count: shuffled.repeats })}{" "}
            {ignoresHand && t("frame-folds-ignore-hand")}
          </p>
        )}
        {shuffled && (
          <p class="importance-kinds">
            <span>{t("shuffled-by-gain")}</span> <span>{t("shuffled-by-score", { task: table.task })}</span>
          </p>
        )}
        <ol>
          {columns.slice(0, MOST_LISTED).map((column) => (
            <li key={column}>
              <span class="wraps" title={clip(table.columns[column]?.name ?? "", 500)}>
                {clip(shortName(table, column), 200)}
              </span>
              {kinds.map((figures, kind) => (
                <Bar key={kind} figures={figures} column={column} />
              ))}
            </li>
          ))}
        </ol>
        <p class="muted">
          {columns.length > MOST_LISTED && `${t("importance-lesser", { count: columns.length - MOST_LISTED })} `}
          {columns.length === 0 ? t("importance-none") : unasked > 0 && t("predict-unasked", { count: unasked })}
        </p>
      </section>
    </>
  );
}

/** The first of the figures is the largest. */
function Bar({ figures, column }: { figures: Figures; column: number }) {
  const [[largest], own] = [figures.values(), figures.get(column)];
  return (
    <>
      <svg aria-hidden="true">
        {own && largest && own.value > 0 && (
          <rect width={`${Math.max(1, (100 * own.value) / largest.value)}%`} height="100%" rx={3} />
        )}
      </svg>
      <span class="figure">{own ? say(own.text) : "–"}</span>
    </>
  );
}
