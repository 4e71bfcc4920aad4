import { useState } from "preact/hooks";
import type { ReadOptions } from "../engine/types.ts";
import type { Notice } from "../state/notice.ts";
import { open as openWork } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { Guesses } from "../views/data/Guesses.tsx";

const OTHER_TARGET = "Predict another column";

/** What can be tried on a file that gave no tree, and so never reached the Data view. */
export function Remedies({ work, read }: NonNullable<Notice["refused"]>) {
  const isRetry = Object.values(work.reading).some((choice) => choice !== undefined);
  const [open, setOpen] = useState(isRetry);
  const reread = (change: ReadOptions) => openWork({ ...work, reading: { ...work.reading, ...change }, roles: {} });
  return (
    <>
      {read && (
        <Select
          label={OTHER_TARGET}
          value=""
          options={[
            { value: "", label: OTHER_TARGET, disabled: true },
            ...read.names.map((label, index) => ({ value: String(index), label })),
          ]}
          onChange={(target) => openWork({ ...work, roles: { target: Number(target) } })}
        />
      )}
      {work.source.kind === "file" && (
        <Button aria-expanded={open} onClick={() => setOpen(!open)}>
          Read it another way
        </Button>
      )}
      {open && work.source.kind === "file" && (
        <fieldset class="row rereading" aria-label="How to read the file">
          <Guesses format={read?.format} reading={work.reading} onChange={reread} />
        </fieldset>
      )}
    </>
  );
}
