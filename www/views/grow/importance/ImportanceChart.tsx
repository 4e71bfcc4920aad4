import "./importance.css";
import type { Shown } from "../../../state/grow.ts";
import { Term } from "../../../ui/Term.tsx";
import { clip, counted, percent } from "../../../ui/text.ts";

const MOST_LISTED = 100;

export function ImportanceChart({ shown: { table, tree } }: { shown: Shown }) {
  const { importances } = tree;
  const largest = importances[0]?.share || 1;
  const unasked = table.columns.filter(({ used }) => used).length - importances.length;
  return (
    <>
      <h2>
        Column <Term name="importance" />
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="importance" aria-label="Column importance" tabIndex={0}>
        <ol>
          {importances.slice(0, MOST_LISTED).map(({ column, share }) => {
            const name = table.columns[column]?.name ?? "";
            return (
              <li key={column}>
                <span class="wraps" title={clip(name, 500)}>
                  {clip(name, 200)}
                </span>
                <svg aria-hidden="true">
                  <rect width={`${Math.max(1, (100 * share) / largest)}%`} height="100%" rx={3} />
                </svg>
                <span>{percent(share)}</span>
              </li>
            );
          })}
        </ol>
        <p class="muted">
          {importances.length > MOST_LISTED && `And ${counted(importances.length - MOST_LISTED, "lesser column")}. `}
          {importances.length === 0
            ? "The tree asks no question."
            : unasked > 0 && `The finished tree never asks about ${counted(unasked, "other column")}.`}
        </p>
      </section>
    </>
  );
}
