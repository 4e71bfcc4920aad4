// A table from nothing: its columns and first row are typed here, and the other rows beside the tree.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { openFile } from "../../persist/receive.ts";
import { startTable } from "../../state/mend.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { RowFields } from "./RowFields.tsx";

const isOpen = signal(false);
/** What has been typed. It stays if no table could be made of it. */
const draft = signal({ names: ["", "", ""], row: [] as string[] });
const close = () => {
  isOpen.value = false;
};

export function NewTableItem() {
  return (
    <MenuItem about={t("data-new-table-about")} onClick={() => (isOpen.value = true)}>
      {t("data-new-table")}
    </MenuItem>
  );
}

/** It stands outside the menu, whose items are gone once one is clicked. */
export const NewTable = () => (isOpen.value ? <NewTableDialog /> : null);

function NewTableDialog() {
  const form = useRef<HTMLFormElement>(null);
  const { names, row } = draft.value;
  const setNames = (names: string[]) => (draft.value = { ...draft.peek(), names });
  const setRow = (row: string[]) => (draft.value = { ...draft.peek(), row });
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const labelOf = (place: number) =>
    place === names.length - 1 ? t("data-new-target") : t("data-new-column", { place: place + 1 });
  const used = [...names.keys()].filter((place) => names[place]?.trim() || row[place]?.trim());

  const start = async (event: Event) => {
    event.preventDefault();
    if (!isReady) return;
    const pick = (texts: string[]) => used.map((place) => texts[place]?.trim() ?? "");
    // Closing hands the focus back to the menu, so it comes before the next row's fields take it.
    close();
    const opened = await startTable(t("data-new-table-name"), pick(names), [pick(row)], {
      place: "data",
      typing: true,
    });
    if (opened) draft.value = { names: ["", "", ""], row: [] };
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\n./.test(text)) return;
    event.preventDefault();
    close();
    void openFile(new File([text], t("app-pasted")));
  };
  const widen = () => {
    setNames(names.toSpliced(-1, 0, ""));
    setRow(names.map((_, place) => row[place] ?? "").toSpliced(-1, 0, ""));
  };
  const isReady = used.length > 1 && Boolean(row[used.at(-1) ?? 0]?.trim());
  return (
    <Dialog title={t("data-new-table")} wide onClose={close}>
      <form ref={form} class="data-form" onSubmit={start} onPaste={onPaste}>
        <p class="muted">{t("data-new-table-help")}</p>
        <fieldset>
          <legend>{t("data-new-names")}</legend>
          <RowFields fields={names.map((_, place) => ({ label: labelOf(place) }))} texts={names} onChange={setNames} />
        </fieldset>
        <fieldset>
          <legend>{t("data-new-first-row")}</legend>
          <RowFields
            fields={names.map((name, place) => ({ label: name || labelOf(place) }))}
            texts={row}
            onChange={setRow}
          />
        </fieldset>
        <div class="row">
          <Button onClick={widen}>{t("data-add-column")}</Button>
          <span class="spacer" />
          <Button look="primary" type="submit" disabled={!isReady}>
            {t("data-new-start")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
