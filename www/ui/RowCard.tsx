import "./row-card.css";
import { t } from "../../locales/say.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import type { Tabled } from "../state/grow.ts";
import { useView } from "../state/useView.ts";
import { shortName } from "./names.ts";
import { clip } from "./text.ts";
import { asShown } from "./typed.ts";

const MOST_COLUMNS = 7;

interface Props {
  grown: Tabled;
  row: number;
  /** The row is one that the tree is tested on, perhaps from a second file. */
  heldOut?: boolean;
}

/** One row's target and values. Of a wide table it shows the columns that the tree asks about first. */
export function RowCard({ grown: { spec, table, tree }, row, heldOut }: Props) {
  const guessing = useView((now) => now.guessing);
  const asked = guessing ? [] : tree.importances.map(({ column }) => column);
  const others = [...new Set([...asked, ...table.columns.keys()])].filter((column) => column !== table.target);
  const columns = [table.target, ...others.slice(0, MOST_COLUMNS).sort((a, b) => a - b)];
  const which = heldOut ? ({ kind: "held-out", row } as const) : ({ kind: "all" } as const);
  const found = useAnswer(() => ({ kind: "rows", spec, which, columns, start: heldOut ? 0 : row, count: 1 })).latest;
  const [own] = found?.rows ?? [];
  if (!own) return null;
  return (
    <div class="row-card" role="tooltip">
      <strong>{t("row-card-title", { row: own.index + 1 })}</strong>
      <dl>
        {columns.map((column, place) => (
          <div key={column}>
            <dt class="muted">{clip(shortName(table, column))}</dt>
            <dd>{clip(asShown(own.cells[place] ?? "", table.columns[column]), 60) || t("blank")}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
