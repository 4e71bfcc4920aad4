import { message, t } from "../../../../locales/say.ts";
import type { TableView } from "../../../engine/types.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { asShown } from "../../../ui/typed.ts";
import { onPaper, type SheetRows } from "./exercises.ts";

/** A table with more rows and no more columns than this is printed in two halves, side by side. */
const HALVED = { rows: 20, columns: 5 };
/** About as many characters as fit across the page. */
const LINE_LENGTH = 110;
/** A name that needs more lines than this gives way to a letter. */
const HEADER_LINES = 2;

export function WorksheetRows({ table, sheet: { columns, rows } }: { table: TableView; sheet: SheetRows }) {
  const half = rows.length > HALVED.rows && columns.length <= HALVED.columns ? Math.ceil(rows.length / 2) : rows.length;
  const parts = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length > 0);
  const room = LINE_LENGTH / (parts.length * columns.length);
  const names = columns.map((column) => onPaper(table.columns[column]?.name));
  const lettered = names.some((name) => name.length > HEADER_LINES * room);
  const letter = (place: number) => String.fromCharCode("A".charCodeAt(0) + place);
  // Only a word that is too long for its share of the line may be broken, and never a number.
  const wrapping = (text: string) =>
    text.split(/\s/).some((word) => word.length > room + 2 && Number.isNaN(Number(word.replace(",", "."))))
      ? "breakable"
      : undefined;
  return (
    <>
      {lettered && (
        <ul class="sheet-letters">
          {names.map((column, place) => (
            <li key={place}>
              <Rich message={message("worksheet-letter", { letter: letter(place), column })} />
            </li>
          ))}
        </ul>
      )}
      <div class="sheet-rows">
        {parts.map((part, index) => (
          <table key={index}>
            <thead>
              <tr>
                <th>{t("worksheet-row")}</th>
                {names.map((name, place) => (
                  <th key={place} class={wrapping(name)}>
                    {lettered ? letter(place) : name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {part.map(({ index, cells }) => (
                <tr key={index}>
                  <td>{index + 1}</td>
                  {cells
                    .map((cell, place) => onPaper(asShown(cell, table.columns[columns[place] ?? -1])))
                    .map((cell, place) => (
                      <td key={place} class={wrapping(cell)}>
                        {cell || <i>{t("worksheet-blank-cell")}</i>}
                      </td>
                    ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </>
  );
}
