import { useState } from "preact/hooks";
import type { TableView } from "../../engine/types.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Check } from "../../ui/fields.tsx";
import { clip, counted, figure } from "../../ui/text.ts";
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
    <Dialog title="Columns that the tree may ask about" onClose={onClose}>
      <div class="data-form">
        <div class="row">
          <input
            class="field spacer"
            type="text"
            aria-label="Find a column"
            placeholder="Find a column"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <Button onClick={() => tick(found, true)}>All</Button>
          <Button onClick={() => tick(found, false)}>None</Button>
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
            {found.length === 0 && "No column has that in its name."}
            {found.length > MOST_LISTED && `${figure(found.length - MOST_LISTED)} more: type to find them.`}
          </p>
          <Button look="primary" disabled={ticked.size === 0} onClick={apply}>
            Use {counted(ticked.size, "column")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
