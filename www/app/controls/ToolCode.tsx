// The lines that grow the tree on the page in the tool that its recipe imitates.

import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { ask } from "../../engine/client.ts";
import type { ToolInfo } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { nameOf } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { growing } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { copyField } from "../../ui/copy.ts";
import { stemOf } from "../../ui/download.ts";
import { saveAs } from "../../views/share/export/save.ts";

export function ToolCode({ shown, tool: { title: tool } }: { shown: Shown; tool: ToolInfo }) {
  const request = {
    kind: "course-code",
    spec: shown.spec,
    stem: `${stemOf(nameOf(shown.work.source))}-table`,
  } as const;
  const { value, latest, problem } = useAnswer(() => ({ ...request, table: false }));
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ code?: string; worked: boolean }>();
  if (problem) return <p class="tool-code muted">{problem}</p>;

  const isReady = value && !growing.value;
  const saveTable = () =>
    saveAs(async () => {
      const { table = new Blob(), fileName } = await ask({ ...request, table: true });
      return [table, fileName];
    });
  return (
    <div class="tool-code">
      <textarea
        ref={field}
        class="field"
        aria-label={t("tool-code", { tool })}
        readOnly
        rows={5}
        wrap="off"
        value={latest?.code}
      />
      <div class="row">
        <Button
          small
          disabled={!isReady}
          onClick={async () => setCopied({ code: value?.code, worked: await copyField(field.current) })}
        >
          {t("tool-copy", { tool })}
        </Button>
        <Button small disabled={!isReady} onClick={saveTable}>
          {t("tool-save-table")}
        </Button>
        <span role="status">
          {copied && copied.code === value?.code && t(copied.worked ? "share-copied" : "tool-copy-by-hand")}
        </span>
      </div>
      <small class="muted">{t("tool-reads")}</small>
    </div>
  );
}
