import "./share.css";
import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { Shown } from "../../state/grow.ts";
import { splitsHidden } from "../../state/guess.ts";
import { language } from "../../state/language.ts";
import { growing, work } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Check } from "../../ui/fields.tsx";
import { AsLink } from "./AsLink.tsx";
import { AsPage } from "./AsPage.tsx";
import { CarriedColumns } from "./CarriedColumns.tsx";
import { AsPicture } from "./export/AsPicture.tsx";
import { WorksheetDialog } from "./export/WorksheetDialog.tsx";

export function Share({ shown }: { shown: Shown }) {
  const [open, setOpen] = useState<"share" | "worksheet">();
  // A dialog reports that it has closed only once the next has opened.
  const close = (which: typeof open) => () => setOpen((now) => (now === which ? undefined : now));
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen("share")}>
        {t("share")}
      </Button>
      {open === "share" && (
        <ShareDialog shown={shown} onClose={close("share")} onWorksheet={() => setOpen("worksheet")} />
      )}
      {open === "worksheet" && !splitsHidden.value && <WorksheetDialog shown={shown} onClose={close("worksheet")} />}
    </>
  );
}

function ShareDialog({ shown, onClose, onWorksheet }: { shown: Shown; onClose: () => void; onWorksheet: () => void }) {
  const [also, setAlso] = useState<string[]>([]);
  const [fixed, setFixed] = useState<string>();
  const now = growing.value ? shown.work : work.value;
  const columns = <CarriedColumns now={now} table={shown.table} also={also} onChange={setAlso} />;
  return (
    <Dialog title={t("share-title")} onClose={onClose}>
      <AsLink now={now} shown={shown} also={also} language={fixed} />
      <AsPage now={now} also={also} language={fixed} columns={columns} />
      <div class="share-language">
        <Check checked={fixed !== undefined} onChange={(fix) => setFixed(fix ? language.value : undefined)}>
          {t("share-fix-language")}
        </Check>
      </div>
      <AsPicture shown={shown} onSave={onClose} onWorksheet={onWorksheet} />
    </Dialog>
  );
}
