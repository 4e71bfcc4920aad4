// What a column holds, and the choices that go with each kind.
import { useState } from "preact/hooks";
import { list, t } from "../../../locales/say.ts";
import type { ColumnKind, ColumnOptions, ColumnView, DateOrder, DatePart, TableView } from "../../engine/types.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";
import { setColumns, setKind } from "./edits.ts";
import { OrderDialog } from "./OrderDialog.tsx";

const KINDS: ColumnKind[] = ["number", "category", "date", "time", "duration", "answers"];
const DATE_PARTS = ["whole", "weekday", "month", "year"] as const;
const DATE_ORDERS: DateOrder[] = ["day-first", "month-first"];
/** More than this are not put in order by hand. */
const MOST_STEPS = 50;

function Choice<T extends string>(props: {
  label: string;
  value: T;
  values: readonly T[];
  word: (value: T) => string;
  onChange: (value: T) => void;
}) {
  const { label, value, values, word, onChange } = props;
  return (
    <div class="data-choice">
      <span class="muted" aria-hidden="true">
        {label}
      </span>
      <Select
        label={label}
        value={value}
        options={values.map((value) => ({ value, label: word(value) }))}
        onChange={(value) => onChange(value as T)}
      />
    </div>
  );
}

export function KindControls({ table, column }: { table: TableView; column: number }) {
  const { name, kind, dateOrder, datePart, ordered, suggestedOrder, categories } = table.columns[column] as ColumnView;
  const [ordering, setOrdering] = useState(false);
  const set = (change: ColumnOptions) => setColumns(table, [column], change);
  return (
    <>
      <Choice
        label={t("data-holds")}
        value={kind}
        values={KINDS}
        word={(kind) => t("data-holds-kind", { kind })}
        onChange={(kind) => setKind(table, [column], kind)}
      />
      {kind === "date" && (
        <Choice
          label={t("data-date-part")}
          value={datePart ?? "whole"}
          values={DATE_PARTS}
          word={(part) => t(`data-date-part-${part}`)}
          onChange={(part) => set({ datePart: part === "whole" ? undefined : (part satisfies DatePart) })}
        />
      )}
      {dateOrder && (
        <Choice
          label={t("data-date-order")}
          value={dateOrder}
          values={DATE_ORDERS}
          word={(order) => t(`data-date-${order}`)}
          onChange={(dateOrder) => set({ dateOrder })}
        />
      )}
      {!ordered && suggestedOrder && (
        <button type="button" class="link data-suggestion" onClick={() => set({ order: suggestedOrder })}>
          {t("data-order-suggested", {
            steps: list(
              "commas",
              suggestedOrder.map((step) => clip(step, 30)),
            ),
          })}
        </button>
      )}
      {kind === "category" && (ordered || (categories.length > 2 && categories.length <= MOST_STEPS)) && (
        <div class="row">
          <Button small onClick={() => setOrdering(true)}>
            {t(ordered ? "data-order-change" : "data-order")}
          </Button>
          {ordered && (
            <Button small onClick={() => set({ order: undefined })}>
              {t("data-order-none")}
            </Button>
          )}
        </div>
      )}
      {ordering && (
        <OrderDialog
          name={name}
          steps={suggestedOrder ?? categories}
          onApply={(order) => set({ order })}
          onClose={() => setOrdering(false)}
        />
      )}
    </>
  );
}
