import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { TableView } from "../../engine/types.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Check } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";
import { setUsed } from "./edits.ts";

const MOST_LISTED = 200;

/** Ticks many columns at once, and grows the tree only then. */
export function ChooseColumns({ table, onClose }: { table: TableView; onClose: () => void }) {
  const columns = table.columns.flatMap((about, index) => (index === table.target ? [] : [{ ...about, index }]));
  const [ticked, setTicked] = useState(new Set(columns.flatMap(({ used, index }) => (used ? [index] : []))));
  const [search, setSearch] = useState("");
  const found = columns.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));

  const tick = (some: typeof columns, on: boolean) => {
    const next = new Set(ticked);
    for (const { index } of some) next[on ? "add" : "delete"](index);
    setTicked(next);
  };
  const changedTo = (on: boolean) =>
    columns.filter(({ used, index }) => used !== on && ticked.has(index) === on).map(({ index }) => index);
  const apply = () => {
    void setUsed({ use: changedTo(true), leave: changedTo(false) });
    onClose();
  };

  return (
    <Dialog title={t("data-choose-title")} onClose={onClose}>
      <div class="data-form">
        <div class="row">
          <input
            class="field spacer"
            type="text"
            aria-label={t("data-find-column")}
            placeholder={t("data-find-column")}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <Button onClick={() => tick(found, true)}>{t("data-tick-all")}</Button>
          <Button onClick={() => tick(found, false)}>{t("data-tick-none")}</Button>
        </div>
        <div class="data-choices">
          {found.slice(0, MOST_LISTED).map((column) => (
            <Check key={column.index} checked={ticked.has(column.index)} onChange={(on) => tick([column], on)}>
              <span class="wraps">{clip(column.name, 200)}</span>
            </Check>
          ))}
        </div>
        <div class="row">
          <p class="muted spacer" aria-live="polite">
            {found.length === 0 && t("data-none-found")}
            {found.length > MOST_LISTED && t("data-more-found", { count: found.length - MOST_LISTED })}
          </p>
          <Button look="primary" disabled={ticked.size === 0} onClick={apply}>
            {t("data-use-columns", { count: ticked.size })}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
