import { t } from "../../../locales/say.ts";
import type { SkippedLine } from "../../engine/types.ts";
import { addRows } from "../../state/mend.ts";
import { clip } from "../../ui/text.ts";
import { keepLine, makeHeader } from "./edits.ts";

/** The cells of a grid's row for a line that is not data. */
export function SkippedRow({
  skipped: { line, reason, cells },
  hasHeader,
}: {
  skipped: SkippedLine;
  hasHeader: boolean;
}) {
  // No row of a file can stand above its header, so such a line comes back as an added row.
  const bringBack = () => (reason === "title" && hasHeader ? addRows([cells]) : keepLine(line));
  const isEmpty = reason === "empty";
  return (
    <td class="data-skipped">
      <span class="ellipsis">{clip(cells.join(" · "), 300)}</span>
      <i>{t("data-skipped", { line, reason })}</i>
      {!isEmpty && (
        <button type="button" class="link" onClick={bringBack}>
          {t("data-bring-back-line")}
        </button>
      )}
      {!isEmpty && (
        <button type="button" class="link" onClick={() => makeHeader(line)}>
          {t("data-make-header")}
        </button>
      )}
    </td>
  );
}
