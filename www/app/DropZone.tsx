import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../locales/say.ts";
import { openFile } from "../persist/receive.ts";

/** Opens a file that is dropped or pasted anywhere, unless a view has taken it by preventing the default. */
export function DropZone() {
  const [over, setOver] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onDragOver = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      setOver(!event.defaultPrevented);
      event.preventDefault();
    };
    const onDrop = (event: DragEvent) => {
      setOver(false);
      take(event, event.dataTransfer?.files[0]);
    };
    window.addEventListener("dragover", onDragOver, { signal });
    window.addEventListener("dragleave", (event) => event.relatedTarget || setOver(false), { signal });
    window.addEventListener("drop", onDrop, { signal });
    window.addEventListener("paste", (event) => take(event, pastedFile(event)), { signal });
    return () => listening.abort();
  }, []);

  return over ? (
    <div class="drop-zone" aria-hidden="true">
      {t("app-drop")}
    </div>
  ) : null;
}

function take(event: Event, file: File | undefined): void {
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  void openFile(file);
}

/** A spreadsheet copies a picture of the cells beside their text, and a file manager the name beside the file. */
function pastedFile({ clipboardData, target }: ClipboardEvent): File | undefined {
  const text = clipboardData?.getData("text/plain") ?? "";
  const file = clipboardData?.files[0];
  const cells = new File([text], t("app-pasted"));
  if (file && !(text && file.type.startsWith("image/"))) return file;
  const typing = target instanceof HTMLInputElement && !/\n./.test(text);
  return text && !typing && !(target instanceof HTMLTextAreaElement) ? cells : undefined;
}
