import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { TableView } from "../../engine/types.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ColumnTicks } from "./ColumnTicks.tsx";
import { likelyCodes, setKind } from "./edits.ts";

/** Gives many columns one kind. Those that look like coded categories are ticked to begin with. */
export function ChooseKinds({ table, onClose }: { table: TableView; onClose: () => void }) {
  const [ticked, setTicked] = useState(new Set(likelyCodes(table)));
  const apply = (kind: "number" | "category") => {
    void setKind(table, [...ticked], kind);
    onClose();
  };
  return (
    <Dialog title={t("data-kinds-title")} onClose={onClose}>
      <ColumnTicks
        columns={table.columns.map(({ name }, index) => ({ name, index }))}
        ticked={ticked}
        onChange={setTicked}
      >
        <Button disabled={ticked.size === 0} onClick={() => apply("number")}>
          {t("data-kinds-numbers")}
        </Button>
        <Button look="primary" disabled={ticked.size === 0} onClick={() => apply("category")}>
          {t("data-kinds-categories")}
        </Button>
      </ColumnTicks>
    </Dialog>
  );
}
