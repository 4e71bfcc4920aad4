import { t } from "../../../locales/say.ts";
import type { ColumnId, GridCell, RowId } from "../../engine/types.ts";
import { deleteRow, setCell } from "../../state/edits.ts";
import { mend } from "../../state/mend.ts";
import { Button } from "../../ui/Button.tsx";
import { clip } from "../../ui/text.ts";
import { makeHeader } from "./edits.ts";

/** Why the tree does not see a cell as it was typed, if it does not. */
export function whyMarked({ mark, text, value }: GridCell): string | undefined {
  return mark && t("data-mark", { mark, text: clip(text), value: clip(value), isBlank: value === "" });
}

interface Props {
  chosen: { row: RowId; column: ColumnId; place: number; cell: GridCell } | undefined;
  hasLines: boolean;
  onDone: () => void;
}

/** Below the grid: what was made of the chosen cell, and what can be done with its row. */
export function CellBar({ chosen, hasLines, onDone }: Props) {
  if (!chosen) return <p class="data-bar muted">{t("data-cell-hint")}</p>;
  const { row, column, place, cell } = chosen;
  const andDone = (change: Promise<boolean>) => {
    onDone();
    return change;
  };
  return (
    <div class="data-bar">
      <p class="spacer" aria-live="polite">
        <span>{whyMarked(cell)}</span>{" "}
        {cell.was !== undefined && (
          <span>{t("data-cell-was", { text: clip(cell.was), isBlank: cell.was === "" })}</span>
        )}
      </p>
      {cell.was !== undefined && (
        <Button small onClick={() => mend((edits) => setCell(edits, row, column, undefined))}>
          {t("data-put-back")}
        </Button>
      )}
      {hasLines && row > 0 && (
        <Button small onClick={() => andDone(makeHeader(row))}>
          {t("data-make-header")}
        </Button>
      )}
      <Button small onClick={() => andDone(mend((edits) => deleteRow(edits, row)))}>
        {t("data-delete-row", { row: place + 1 })}
      </Button>
    </div>
  );
}
