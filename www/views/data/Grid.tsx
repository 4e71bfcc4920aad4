// The table's cells as they were typed. Only those in view, and a margin around them, are fetched and drawn.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say, t } from "../../../locales/say.ts";
import type { ColumnView, GridCell, RowId } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { setCell } from "../../state/edits.ts";
import type { Shown } from "../../state/grow.ts";
import { idsOf, mend } from "../../state/mend.ts";
import { clip, textWidth } from "../../ui/text.ts";
import { useSize } from "../../ui/useSize.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { CellBar, whyMarked } from "./CellBar.tsx";
import { CellEditor } from "./CellEditor.tsx";
import { ColumnHead } from "./ColumnHead.tsx";
import { slotsOf } from "./gridLines.ts";
import { SkippedRow } from "./SkippedRow.tsx";
import { useLongScroll } from "./useLongScroll.ts";

/** A finger needs taller rows. */
const ROW = matchMedia("(pointer: coarse)").matches ? 38 : 28;
const HEAD = 124;
const COLUMN = { least: 136, most: 210 };
const NAME_FONT = { size: 14, weight: 600 };
const AROUND_NAME = 48;

/** A row to bring into view. With `lines`, those stand out instead, and the first may be a skipped one. */
export interface Sought {
  row: number;
  lines?: number[];
  column?: number;
}

interface Props {
  shown: Shown;
  picked: number | undefined;
  sought: Sought | undefined;
  onPick: (column: number) => void;
}

/** The items between two places, widened to whole blocks so that small moves change nothing. */
function span(from: number, to: number, block: number, count: number): number[] {
  const end = Math.min(count, (Math.ceil(to / block) + 1) * block);
  const start = Math.max(0, Math.min(end, (Math.floor(from / block) - 1) * block));
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** By index, the items of the last answer about these columns, so that cells do not blink while the next is on its way. */
function useWindow<T>(columns: string, first: number, items: T[] | undefined): (index: number) => T | undefined {
  const kept = useRef({ columns, first, items });
  if (items || columns !== kept.current.columns) kept.current = { columns, first, items };
  return (index) => kept.current.items?.[index - kept.current.first];
}

export function Grid({ shown, picked, sought, onPick }: Props) {
  const { table } = shown;
  const spec = { file: shown.spec.file, roles: shown.spec.roles };
  const ids = useMemo(() => idsOf(shown), [shown]);
  const slots = useMemo(() => slotsOf(table.rows, table.skipped), [table]);
  const [chosen, choose] = useState<{ row: number; column: number }>();
  const [roomRef, room] = useSize();
  const { element, height, left, top, skipped, onScroll, scrollTo } = useLongScroll(slots.count * ROW);
  const gutter = 26 + 9 * say(table.rows).length;
  const even = Math.floor((room.width - gutter - 18) / table.columns.length);
  const names = table.columns.slice(0, 50).map(({ name }) => Math.ceil(textWidth(name, NAME_FONT)) + AROUND_NAME);
  const width = Math.max(COLUMN.least, Math.min(COLUMN.most, (room.width - gutter) >> 1, Math.max(even, ...names)));

  const [from, to] = [(top + skipped) / ROW, (top + skipped + room.height - HEAD) / ROW];
  const drawn = span(from, to, 8, slots.count);
  const fetched = span(slots.at(Math.floor(from)).row, slots.at(Math.ceil(to)).row, 40, table.rows);
  const columns = span(left / width, (left + room.width) / width, 2, table.columns.length);
  const [start = 0, first = 0] = [fetched[0], columns[0]];

  const asked = useAnswer(() => ({ kind: "grid", spec, columns, start, count: fetched.length }));
  const pictures = useAnswer(() => ({ kind: "profiles", spec, start: first, count: columns.length }));
  const answered = useMemo(() => asked.value?.map((row) => ({ first, ...row })), [asked.value]);
  const layout = useMemo(() => `${table.format.sheet} ${ids}`, [ids]);
  const rowAt = useWindow(layout, start, answered);
  const profileAt = useWindow(layout, first, pictures.value);
  const cellAt = (row: number, column: number) => rowAt(row)?.cells[column - (rowAt(row)?.first ?? 0)];

  const showColumn = (column: number | undefined) => {
    const place = (column ?? 0) * width;
    const isHidden = place < left || place + width > left + room.width - gutter;
    if (column !== undefined && isHidden && room.width > 0) {
      element.current?.scrollTo({ left: place - (room.width - gutter - width) / 2 });
    }
  };
  useLayoutEffect(() => showColumn(picked === chosen?.column ? undefined : picked), [picked]);
  // The tree that opens beside the grid must not hide the cell that is being typed in.
  useLayoutEffect(() => showColumn(chosen?.column), [room.width]);
  useLayoutEffect(() => {
    if (!sought) return;
    scrollTo((slots.ofLine(sought.lines?.[0] ?? 0) ?? slots.ofRow(sought.row)) * ROW);
    showColumn(sought.column);
  }, [sought]);

  const moveTo = (row: number, column: number) => {
    const slot = slots.ofRow(row);
    if (slot < from) scrollTo(slot * ROW);
    else if (slot + 2 > to) scrollTo(Math.max(0, (slot + 2 - (to - from)) * ROW));
    showColumn(column);
    choose({ row, column });
  };
  const leave = () => {
    choose(undefined);
    element.current?.focus();
  };
  // The grid's rows are not drawn again on every scroll, and must still move from where it now is.
  const move = useRef(moveTo);
  move.current = moveTo;

  const lookOf = (column: number) => {
    const { kind, leftOut } = table.columns[column] as ColumnView;
    return `holds-${kind} ${leftOut ? "left-out" : ""} ${column === picked ? "picked" : ""}`;
  };
  const paddingLeft = `${first * width}px`;

  const editor = (row: number, column: number, id: RowId, { text, was }: GridCell) => (
    <CellEditor
      key={id}
      label={t("data-cell", { row: row + 1, column: clip(table.columns[column]?.name ?? "") })}
      text={text}
      onCommit={(typed) => {
        if (typed !== text)
          void mend((edits) => setCell(edits, id, ids[column] ?? 0, typed === was ? undefined : typed));
      }}
      onMove={(down, across) => {
        const [nextRow, nextColumn] = [row + down, column + across];
        if (nextRow < 0 || nextRow >= table.rows || nextColumn < 0 || nextColumn >= ids.length) leave();
        else move.current(nextRow, nextColumn);
      }}
      onLeave={leave}
    />
  );
  const cellsOf = (row: number) =>
    columns.map((column) => {
      const [id = 0, cell] = [rowAt(row)?.id, cellAt(row, column)];
      const isNoted = sought?.lines?.includes(id) && (sought.column ?? column) === column;
      return (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the grid takes Enter, and the editor the keys that move
        <td
          key={column}
          class={`${lookOf(column)} ${cell?.was === undefined ? "" : "edited"} ${isNoted ? "noted" : ""}`}
          aria-colindex={column + 2}
          data-mark={cell?.mark}
          title={cell && (whyMarked(cell) ?? (cell.text.length > 16 ? clip(cell.text, 500) : undefined))}
          onClick={() => {
            choose({ row, column });
            if (picked !== undefined) onPick(column);
          }}
        >
          {cell && (row === chosen?.row && column === chosen.column ? editor(row, column, id, cell) : textOf(cell))}
        </td>
      );
    });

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
    [...across, pictures.value],
  );
  const body = useMemo(
    () =>
      drawn.map((slot) => {
        const { row, skipped: line } = slots.at(slot);
        const style = { top: `${slot * ROW - skipped}px`, height: `${ROW}px`, lineHeight: `${ROW - 1}px` };
        const isSought = sought?.lines ? sought.lines.includes(line?.line ?? 0) : !line && row === sought?.row;
        return line ? (
          <tr key={-line.line} class={isSought ? "sought" : undefined} style={style}>
            <SkippedRow skipped={line} hasHeader={table.format.header} />
          </tr>
        ) : (
          <tr
            key={row}
            class={isSought ? "sought" : undefined}
            aria-rowindex={row + 2}
            style={{ ...style, paddingLeft }}
          >
            <th scope="row" onClick={() => move.current(row, Math.ceil((element.current?.scrollLeft ?? 0) / width))}>
              {say(row + 1)}
            </th>
            {cellsOf(row)}
          </tr>
        );
      }),
    [...across, drawn[0], drawn.length, skipped, sought, chosen, asked.value],
  );

  const [chosenRow, chosenCell] = chosen ? [rowAt(chosen.row), cellAt(chosen.row, chosen.column)] : [];
  const enterFirstCell = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.target !== element.current) return;
    event.preventDefault();
    moveTo(Math.min(table.rows - 1, slots.at(Math.ceil(from)).row), Math.ceil(left / width));
  };
  return (
    <>
      <div class="data-room" ref={roomRef} style={{ "--room": `${room.width}px` }}>
        <section
          class="data-grid"
          aria-label={t("data-rows")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          ref={element}
          onScroll={onScroll}
          onKeyDown={enterFirstCell}
        >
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
      <CellBar
        chosen={
          chosen && chosenRow && chosenCell
            ? { row: chosenRow.id, column: ids[chosen.column] ?? 0, place: chosen.row, cell: chosenCell }
            : undefined
        }
        hasLines={!table.format.isSnapshot}
        onDone={leave}
      />
    </>
  );
}

/** The style sheet writes what the tree sees after the text. */
function textOf({ text, value, mark }: GridCell) {
  if (text === "") return <i class="muted">{t("ui-blank-cell")}</i>;
  return mark ? <span data-value={clip(value) || t("ui-blank-cell")}>{clip(text)}</span> : clip(text);
}
