import { useState } from "preact/hooks";
import { t } from "../../locales/say.ts";
import type { ReadOptions } from "../engine/types.ts";
import type { Notice } from "../state/notice.ts";
import { open as openWork } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { FormatControls } from "../views/data/FormatControls.tsx";

/** What can be tried on a file or a sheet that gave no tree, and so never reached the Data view. */
export function Remedies({ work, read, sheets }: NonNullable<Notice["refused"]>) {
  const isRetry = Object.values(work.reading).some((choice) => choice !== undefined);
  const [open, setOpen] = useState(isRetry || sheets !== undefined);
  const reread = (change: ReadOptions) => openWork({ ...work, reading: { ...work.reading, ...change }, roles: {} });
  return (
    <>
      {read && (
        <Select
          label={t("remedy-other-target")}
          value=""
          options={[
            { value: "", label: t("remedy-other-target"), disabled: true },
            ...read.names.map((label, index) => ({ value: String(index), label })),
          ]}
          onChange={(target) => openWork({ ...work, roles: { target: Number(target) } })}
        />
      )}
      {work.source.kind === "file" && (
        <Button aria-expanded={open} onClick={() => setOpen(!open)}>
          {t("remedy-reread")}
        </Button>
      )}
      {open && work.source.kind === "file" && (
        <fieldset class="row rereading" aria-label={t("remedy-how-to-read")}>
          <FormatControls format={read?.format} sheets={sheets} reading={work.reading} onChange={reread} />
        </fieldset>
      )}
    </>
  );
}
