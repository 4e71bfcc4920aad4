// What has been changed in the table. Each change can be taken back by itself.
import { list, t } from "../../../locales/say.ts";
import type { ColumnEdits, Edits } from "../../state/edits.ts";
import type { Shown } from "../../state/grow.ts";
import { idsOf, mend } from "../../state/mend.ts";
import { clip } from "../../ui/text.ts";
import { bothEnds } from "./bothEnds.ts";
import { editColumn, editsOf, takeBack } from "./edits.ts";

function Change({ text, onBack }: { text: string; onBack: () => void }) {
  return (
    <li>
      {text}{" "}
      <button type="button" class="link" aria-label={t("data-take-back-change", { change: text })} onClick={onBack}>
        {t("data-take-back")}
      </button>
    </li>
  );
}

export function ColumnChanges({ shown, column: place }: { shown: Shown; column: number }) {
  const { replacements = [], keepsCase, filter } = editsOf(shown, place) ?? {};
  const column = bothEnds(shown.table.columns[place]?.name ?? "");
  const back = (change: (edits: ColumnEdits) => void) => () => void editColumn(shown, place, change);
  const named = (value: string) => clip(value) || t("ui-blank-cell");
  return (
    <>
      {replacements.map(({ from, to }) => (
        <Change
          key={from}
          text={t("data-change-value", { column, from: clip(from), to: clip(to), isBlank: to === "" })}
          onBack={() => takeBack(shown, place, { from, to })}
        />
      ))}
      {keepsCase && (
        <Change text={t("data-change-case", { column })} onBack={back((edits) => (edits.keepsCase = false))} />
      )}
      {filter && (
        <Change
          text={
            filter.kind === "values"
              ? t("data-change-only", { column, values: list("or", filter.values.map(named)) })
              : t("data-change-range", {
                  column,
                  least: filter.least,
                  most: filter.most,
                  open: filter.least ? (filter.most ? "none" : "top") : "bottom",
                })
          }
          onBack={back((edits) => (edits.filter = undefined))}
        />
      )}
    </>
  );
}

export function Changes({ shown }: { shown: Shown }) {
  const { edits } = shown.work.reading;
  if (!edits) return null;
  const ids = idsOf(shown);
  const isOverwritten = ({ row, column }: Edits["cells"][number]) => row > 0 && column >= 0;
  const cells = edits.cells.filter(isOverwritten).length;
  const [rows, columns] = [edits.deletedRows.length, edits.deletedColumns.length];
  const places = edits.columns.map(({ column }) => ids.indexOf(column)).filter((place) => place >= 0);
  const back = (change: (edits: Edits) => void) => () => void mend(change);
  return (
    <section class="data-notes data-mended" aria-label={t("data-changes")}>
      <h3>{t("data-changes")}</h3>
      <ul class="data-changes">
        {cells > 0 && (
          <Change
            text={t("data-change-cells", { count: cells })}
            onBack={back((edits) => (edits.cells = edits.cells.filter((cell) => !isOverwritten(cell))))}
          />
        )}
        {rows > 0 && (
          <Change text={t("data-change-rows", { count: rows })} onBack={back((edits) => (edits.deletedRows = []))} />
        )}
        {columns > 0 && (
          <Change
            text={t("data-change-columns", { count: columns })}
            onBack={back((edits) => (edits.deletedColumns = []))}
          />
        )}
        {places.map((place) => (
          <ColumnChanges key={place} shown={shown} column={place} />
        ))}
      </ul>
    </section>
  );
}
