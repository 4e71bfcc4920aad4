import "./share.css";
import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { Shown } from "../../state/grow.ts";
import { growing, work } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { AsLink } from "./AsLink.tsx";
import { AsPage } from "./AsPage.tsx";
import { CarriedColumns } from "./CarriedColumns.tsx";

export function Share({ shown }: { shown: Shown }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("share")}
      </Button>
      {open && <ShareDialog shown={shown} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ shown, onClose }: { shown: Shown; onClose: () => void }) {
  const [also, setAlso] = useState<string[]>([]);
  const now = growing.value ? shown.work : work.value;
  const columns = <CarriedColumns now={now} table={shown.table} also={also} onChange={setAlso} />;
  return (
    <Dialog title={t("share-title")} onClose={onClose}>
      <AsLink now={now} shown={shown} also={also} />
      <AsPage now={now} also={also} columns={columns} />
    </Dialog>
  );
}
