import "./rows-table.css";
import { useState } from "preact/hooks";
import { say, t } from "../../locales/say.ts";
import type { RowView, Spec, TableView, WhichRows } from "../engine/types.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { useKept } from "../engine/useKept.ts";
import { Button } from "./Button.tsx";
import { Swatch } from "./classes.tsx";
import { withShortNames } from "./names.ts";
import { PAGE, Pages } from "./Pages.tsx";
import { asShown } from "./typed.ts";
import { Waiting } from "./Waiting.tsx";

const MOST_COLUMNS = 30;
const LONGEST_CELL = 200;

interface Props {
  label: string;
  spec: Spec;
  table: TableView;
  which: WhichRows;
  classes: string[];
  /** Columns to show first, after the target. */
  leading?: number[];
  /** Makes each row's number a button. */
  onPick?: (row: RowView) => void;
  picked?: number;
}

/** Some of the table's rows, a page at a time, with the target first. */
export function RowsTable({ label, spec, table, which, classes, leading = [], onPick, picked }: Props) {
  const subject = JSON.stringify([spec, which]);
  const [paging, setPaging] = useState({ subject, start: 0 });
  const start = paging.subject === subject ? paging.start : 0;
  const wanted = [...new Set([table.target, ...leading, ...table.columns.keys()])].slice(0, MOST_COLUMNS);
  const asked = useAnswer(() => ({ kind: "rows", spec, which, columns: wanted, start, count: PAGE }));
  const kept = useKept(asked, { columns: wanted.map((column) => table.columns[column]), classes, start });
  if (!kept) return <Waiting on={asked} />;

  const { value, about } = kept;
  const kindAt = (place: number) => (about.columns[place]?.kind === "number" ? "number" : undefined);
  const predicts = value.rows.some((row) => row.predicted);
  const hasParts = value.rows.some((row) => row.part);
  const withColumns = (rows: string) =>
    table.columns.length > MOST_COLUMNS
      ? t("ui-some-columns", { rows, shown: MOST_COLUMNS, count: table.columns.length })
      : rows;
  const answer = (text: string) => (
    <>
      {about.classes.includes(text) && <Swatch index={about.classes.indexOf(text)} />} {text.slice(0, LONGEST_CELL)}
    </>
  );
  return (
    <div class={asked.pending ? "rows-table stale" : "rows-table"}>
      <section
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onKeyDown={(event) => /^Arrow/.test(event.key) && event.stopPropagation()}
      >
        <table>
          <thead>
            <tr>
              <th class="number">{t("ui-row")}</th>
              {hasParts && <th class="number">{t("rows-part")}</th>}
              {predicts && <th>{t("ui-predicted")}</th>}
              {about.columns.map((column, place) => (
                <th key={place} class={kindAt(place)}>
                  {withShortNames(table, column?.name ?? "").slice(0, LONGEST_CELL)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value.rows.map((row, line) => (
              <tr key={line} class={row.index === picked ? "picked" : undefined}>
                <td class="number muted">
                  {onPick ? (
                    <Button small pressed={row.index === picked} onClick={() => onPick(row)}>
                      {row.index + 1}
                    </Button>
                  ) : (
                    row.index + 1
                  )}
                </td>
                {hasParts && <td class="number">{say(row.part)}</td>}
                {predicts && <td>{answer(say(row.predicted))}</td>}
                {row.cells
                  .map((cell, place) => asShown(cell, about.columns[place]))
                  .map((cell, place) => (
                    <td key={place} class={kindAt(place)}>
                      {place === 0
                        ? answer(cell)
                        : cell.slice(0, LONGEST_CELL) || <i class="muted">{t("ui-blank-cell")}</i>}
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Pages
        start={about.start}
        total={value.total}
        within={withColumns}
        onTurn={(to) => setPaging({ subject, start: to })}
      />
    </div>
  );
}
