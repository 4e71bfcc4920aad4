import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { TableView } from "../../engine/types.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ColumnTicks } from "./ColumnTicks.tsx";
import { setUsed } from "./edits.ts";

/** Ticks many columns at once, and grows the tree only then. */
export function ChooseColumns({ table, onClose }: { table: TableView; onClose: () => void }) {
  const columns = table.columns.flatMap((about, index) => (index === table.target ? [] : [{ ...about, index }]));
  const [ticked, setTicked] = useState(new Set(columns.flatMap(({ used, index }) => (used ? [index] : []))));
  const changedTo = (on: boolean) =>
    columns.filter(({ used, index }) => used !== on && ticked.has(index) === on).map(({ index }) => index);
  const apply = () => {
    void setUsed({ use: changedTo(true), leave: changedTo(false) });
    onClose();
  };
  return (
    <Dialog title={t("data-choose-title")} onClose={onClose}>
      <ColumnTicks columns={columns} ticked={ticked} onChange={setTicked}>
        <Button look="primary" disabled={ticked.size === 0} onClick={apply}>
          {t("data-use-columns", { count: ticked.size })}
        </Button>
      </ColumnTicks>
    </Dialog>
  );
}
