import "./importance.css";
import { message, say, t } from "../../../../locales/say.ts";
import { ensembleView } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { shortName } from "../../../ui/names.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { clip } from "../../../ui/text.ts";

const MOST_LISTED = 100;

export function ImportanceChart({ shown: { table, tree } }: { shown: Shown }) {
  const { importances } = ensembleView.value ?? tree;
  const largest = importances[0]?.share || 1;
  const unasked = table.columns.filter(({ used }) => used).length - importances.length;
  return (
    <>
      <h2>
        <Rich message={message("importance-heading")} />
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="importance" aria-label={t("importance-heading")} tabIndex={0}>
        <ol>
          {importances.slice(0, MOST_LISTED).map(({ column, share, percent }) => {
            const name = table.columns[column]?.name ?? "";
            return (
              <li key={column}>
                <span class="wraps" title={clip(name, 500)}>
                  {clip(shortName(table, column), 200)}
                </span>
                <svg aria-hidden="true">
                  <rect width={`${Math.max(1, (100 * share) / largest)}%`} height="100%" rx={3} />
                </svg>
                <span>{say(percent)}</span>
              </li>
            );
          })}
        </ol>
        <p class="muted">
          {importances.length > MOST_LISTED &&
            `${t("importance-lesser", { count: importances.length - MOST_LISTED })} `}
          {importances.length === 0 ? t("importance-none") : unasked > 0 && t("importance-unasked", { count: unasked })}
        </p>
      </section>
    </>
  );
}
