// The confusion matrix. With many classes it scrolls under its names, and only its filled cells are drawn.

import "./matrix.css";
import { useState } from "preact/hooks";
import { message, say, t } from "../../locales/say.ts";
import type { MistakesView, Score } from "../engine/types.ts";
import { Swatch } from "./classes.tsx";
import { Select } from "./fields.tsx";
import { Rich } from "./Rich.tsx";
import { senseOf } from "./scores.ts";
import { clip, textWidth } from "./text.ts";

export interface Cell {
  actual: number;
  predicted: number;
}

export interface MatrixProps {
  view: Extract<MistakesView, { kind: "classes" }>;
  picked?: Cell;
  /** Without it the cells are no buttons. */
  onPick?: (cell: Cell) => void;
}

export const FEW_CLASSES = 4;
const ROWS_A_PAGE = 40;
/** Long names often differ only at their end, so that stays when they are cut short. */
const ENDING = /^(.{8,}?)(.{4})$/su;

export const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** "320 of 333 held-out rows right". */
export function countOf({ matrix }: MatrixProps["view"], training = false): string {
  const [rows, right] = [sum(matrix.map(sum)), sum(matrix.map((counts, index) => counts[index] ?? 0))];
  const counts = { sense: senseOf("classify"), right, mistakes: rows - right, rows };
  return training ? t("mistakes-training-count", counts) : t("mistakes-count", counts);
}

export function Matrix(props: MatrixProps) {
  const { classes, precision, recall } = props.view;
  const [chosenPage, setPage] = useState(0);
  const pages = Math.ceil(classes.length / ROWS_A_PAGE);
  const page = Math.min(chosenPage, pages - 1);
  const many = classes.length > FEW_CLASSES;
  const all = [...classes.keys()];
  const rows = all.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
  const columns = all.filter((index) => classes.length <= 2 * FEW_CLASSES || precision[index] !== undefined);
  const share = (score: Score | undefined) => say(score?.text) || "–";
  const name = (index: number) => {
    const whole = clip(classes[index] ?? "");
    const [, start = whole, ending] = (many && whole.match(ENDING)) || [];
    return (
      <span class="matrix-name" title={whole}>
        <Swatch index={index} />
        <span class="ellipsis">{start}</span>
        {ending}
      </span>
    );
  };
  const range = (page: number) => ({
    value: String(page),
    label: t("matrix-classes", {
      first: page * ROWS_A_PAGE + 1,
      last: Math.min(classes.length, (page + 1) * ROWS_A_PAGE),
    }),
  });

  return (
    <>
      {pages > 1 && (
        <Select
          label={t("matrix-page")}
          value={String(page)}
          options={Array.from({ length: pages }, (_, index) => range(index))}
          onChange={(page) => setPage(Number(page))}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class={many ? "matrix many" : "matrix"} aria-label={t("matrix-name")} tabIndex={0} onKeyDown={moveFocus}>
        <table>
          <thead>
            <tr>
              <td
                class="matrix-corner"
                style={{ width: `max(6.2rem, ${textWidth(t("matrix-across"), { size: 1 }) + 0.4}em)` }}
              >
                <span>{t("matrix-across")}</span> <span>{t("matrix-down")}</span>
              </td>
              {columns.map((index) => (
                <th key={index} scope="col">
                  {name(index)}
                </th>
              ))}
              <th scope="col" style={{ width: `max(3.6rem, ${textWidth(t("matrix-recall"), { size: 1 }) + 0.4}em)` }}>
                <Rich message={message("matrix-recall")} />
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((actual) => (
              <tr key={actual}>
                <th scope="row">{name(actual)}</th>
                <Counts {...props} actual={actual} columns={columns} />
                <td>{share(recall[actual])}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">
                <Rich message={message("matrix-precision")} />
              </th>
              {columns.map((index) => (
                <td key={index}>{share(precision[index])}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </section>
      {columns.length < classes.length && (
        <p class="muted">{t("matrix-never-predicted", { classes: classes.length - columns.length })}</p>
      )}
    </>
  );
}

function Counts({ view, picked, onPick, actual, columns }: MatrixProps & { actual: number; columns: number[] }) {
  const counts = view.matrix[actual] ?? [];
  const total = sum(counts);
  const nameOf = (index: number) => clip(view.classes[index] ?? "");
  const tint = (count: number) => ({ "--share": `${14 + (30 * count) / total}%` });
  const joinsZeros = columns.length > ROWS_A_PAGE;
  const cells: { predicted: number; count: number; span: number }[] = [];
  for (const predicted of columns) {
    const [count, before] = [counts[predicted] ?? 0, cells.at(-1)];
    if (joinsZeros && count === 0 && before?.count === 0) before.span += 1;
    else cells.push({ predicted, count, span: 1 });
  }
  return (
    <>
      {cells.map(({ predicted, count, span }) => (
        <td key={predicted} colSpan={span} class={predicted === actual && span === 1 ? "right" : undefined}>
          {count === 0 ? (
            view.classes.length <= 2 * FEW_CLASSES && <span class="muted">0</span>
          ) : !onPick ? (
            <span class="count" style={tint(count)}>
              {say(count)}
            </span>
          ) : (
            <button
              type="button"
              class="count"
              tabIndex={view.classes.length > FEW_CLASSES ? -1 : 0}
              aria-label={t("matrix-cell", { count, actual: nameOf(actual), predicted: nameOf(predicted) })}
              aria-pressed={picked?.actual === actual && picked.predicted === predicted}
              style={tint(count)}
              onClick={() => onPick({ actual, predicted })}
            >
              {say(count)}
            </button>
          )}
        </td>
      ))}
    </>
  );
}

/** The arrow keys move among the filled cells, so that Tab need not pass them all. */
function moveFocus(event: KeyboardEvent): void {
  const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!along && !down) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const place = buttons.indexOf(event.target as HTMLButtonElement);
  if (place < 0) buttons[0]?.focus();
  else if (along) buttons[place + along]?.focus();
  else nearestInNextRow(down === 1 ? buttons.slice(place) : buttons.slice(0, place + 1).reverse())?.focus();
}

function nearestInNextRow([from, ...ahead]: HTMLButtonElement[]): HTMLButtonElement | undefined {
  const row = ahead.find((button) => button.closest("tr") !== from?.closest("tr"))?.closest("tr");
  const left = from?.getBoundingClientRect().left ?? 0;
  const distance = (button: Element) => Math.abs(button.getBoundingClientRect().left - left);
  return [...(row?.querySelectorAll("button") ?? [])].sort((a, b) => distance(a) - distance(b))[0];
}
