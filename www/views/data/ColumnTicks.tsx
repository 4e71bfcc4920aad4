import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { Button } from "../../ui/Button.tsx";
import { Check } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";

const MOST_LISTED = 200;

interface Props {
  columns: { name: string; index: number }[];
  ticked: Set<number>;
  onChange: (ticked: Set<number>) => void;
  /** The buttons that act on the ticked columns. */
  children: ComponentChildren;
}

export function ColumnTicks({ columns, ticked, onChange, children }: Props) {
  const [search, setSearch] = useState("");
  const found = columns.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const tick = (some: typeof columns, on: boolean) => {
    const next = new Set(ticked);
    for (const { index } of some) next[on ? "add" : "delete"](index);
    onChange(next);
  };
  return (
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
        {children}
      </div>
    </div>
  );
}
