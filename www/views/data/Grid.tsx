// The table's cells. Only those in view, and a margin around them, are fetched and drawn.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { say, t } from "../../../locales/say.ts";
import type { ColumnView, RowView } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import type { Shown } from "../../state/grow.ts";
import { clip, textWidth } from "../../ui/text.ts";
import { useSize } from "../../ui/useSize.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { ColumnHead } from "./ColumnHead.tsx";
import { useLongScroll } from "./useLongScroll.ts";

const ROW = 28;
const HEAD = 124;
const COLUMN = { least: 136, most: 210 };
const NAME_FONT = { size: 14, weight: 600 };
const AROUND_NAME = 48;

interface Props {
  shown: Shown;
  picked: number;
  sought: { row: number } | undefined;
  onPick: (column: number) => void;
}

/** The items between two places, widened to whole blocks so that small moves change nothing. */
function span(from: number, to: number, block: number, count: number): number[] {
  const end = Math.min(count, (Math.ceil(to / block) + 1) * block);
  const start = Math.max(0, Math.min(end, (Math.floor(from / block) - 1) * block));
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** By index, the items of the last answer about this file, so that cells do not blink while the next is on its way. */
function useWindow<T>(file: number, first: number, items: T[] | undefined): (index: number) => T | undefined {
  const kept = useRef({ file, first, items });
  if (items || file !== kept.current.file) kept.current = { file, first, items };
  return (index) => kept.current.items?.[index - kept.current.first];
}

export function Grid({ shown, picked, sought, onPick }: Props) {
  const { table } = shown;
  const spec = { file: shown.spec.file };
  const [roomRef, room] = useSize();
  const { element, height, left, top, skipped, onScroll, scrollTo } = useLongScroll(table.rows * ROW);
  const gutter = 26 + 9 * say(table.rows).length;
  const even = Math.floor((room.width - gutter - 18) / table.columns.length);
  const names = table.columns.slice(0, 50).map(({ name }) => Math.ceil(textWidth(name, NAME_FONT)) + AROUND_NAME);
  const width = Math.max(COLUMN.least, Math.min(COLUMN.most, (room.width - gutter) >> 1, Math.max(even, ...names)));

  const [from, to] = [(top + skipped) / ROW, (top + skipped + room.height - HEAD) / ROW];
  const rows = span(from, to, 8, table.rows);
  const fetched = span(from, to, 40, table.rows);
  const columns = span(left / width, (left + room.width) / width, 2, table.columns.length);
  const [start = 0, first = 0] = [fetched[0], columns[0]];

  const asked = useAnswer(() => ({
    kind: "rows",
    spec,
    which: { kind: "all" },
    columns,
    start,
    count: fetched.length,
  }));
  const pictures = useAnswer(() => ({ kind: "profiles", spec, start: first, count: columns.length }));
  const answered = useMemo(() => asked.value?.rows.map(({ cells }) => ({ first, cells })), [asked.value]);
  const rowAt = useWindow(spec.file, start, answered);
  const profileAt = useWindow(spec.file, first, pictures.value);

  useLayoutEffect(() => sought && scrollTo(sought.row * ROW), [sought]);
  useLayoutEffect(() => {
    const place = picked * width;
    if (place < left || place + width > left + room.width - gutter) {
      if (room.width > 0) element.current?.scrollTo({ left: place - (room.width - gutter - width) / 2 });
    }
  }, [picked]);

  const lookOf = (column: number) => {
    const { kind, leftOut } = table.columns[column] as ColumnView;
    return `holds-${kind} ${leftOut ? "left-out" : ""} ${column === picked ? "picked" : ""}`;
  };
  const paddingLeft = `${first * width}px`;

  // Most scroll events leave the window as it is, and then nothing is drawn again.
  const across = [shown, picked, width, first, columns.length];
  const heads = useMemo(
    () => (
      <tr aria-rowindex={1} style={{ paddingLeft, height: `${HEAD}px` }}>
        <th scope="col">
          <span class="unseen">{t("ui-row")}</span>
        </th>
        {columns.map((column) => (
          <th key={column} scope="col" class={lookOf(column)} aria-colindex={column + 2}>
            <ColumnHead table={table} column={column} profile={profileAt(column)} onPick={onPick} />
          </th>
        ))}
      </tr>
    ),
    [...across, pictures.latest],
  );
  const body = useMemo(
    () =>
      rows.map((row) => (
        <tr
          key={row}
          class={row === sought?.row ? "sought" : undefined}
          aria-rowindex={row + 2}
          style={{ paddingLeft, top: `${row * ROW - skipped}px`, height: `${ROW}px` }}
        >
          <th scope="row">{say(row + 1)}</th>
          {columns.map((column) => (
            <td key={column} class={lookOf(column)} aria-colindex={column + 2}>
              {cellOf(rowAt(row), column)}
            </td>
          ))}
        </tr>
      )),
    [...across, rows[0], rows.length, skipped, sought, asked.latest],
  );

  return (
    <div class="data-room" ref={roomRef}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="data-grid" aria-label={t("data-rows")} tabIndex={0} ref={element} onScroll={onScroll}>
        <table
          aria-rowcount={table.rows + 1}
          aria-colcount={table.columns.length + 1}
          style={{
            "--column": `${width}px`,
            "--gutter": `${gutter}px`,
            width: `${gutter + table.columns.length * width}px`,
          }}
        >
          <thead>{heads}</thead>
          <tbody style={{ height: `${height}px` }}>{body}</tbody>
        </table>
      </section>
      <Waiting on={asked} />
    </div>
  );
}

function cellOf(row: (Pick<RowView, "cells"> & { first: number }) | undefined, column: number) {
  const text = row?.cells[column - row.first];
  if (text === "") return <i class="muted">{t("ui-blank-cell")}</i>;
  return text && text.length > 16 ? <span title={clip(text, 500)}>{clip(text)}</span> : text;
}
