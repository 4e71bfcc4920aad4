import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { Shown } from "../../state/grow.ts";
import { addRows } from "../../state/mend.ts";
import { setView } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { RowFields } from "./RowFields.tsx";

/** Any further cells of a new row are filled in the grid. */
const MOST_FIELDS = 40;
const MOST_SUGGESTIONS = 12;

/** Takes one row after another, typed or pasted. It stands above the grid, clear of a tablet's keyboard. */
export function AddRows({ shown, onAdded }: { shown: Shown; onAdded: () => void }) {
  const form = useRef<HTMLFormElement>(null);
  const [texts, setTexts] = useState<string[]>([]);
  const toFirstField = () => form.current?.querySelector("input")?.focus();
  useLayoutEffect(toFirstField, []);

  const add = async (rows: string[][]) => {
    const filled = rows.filter((row) => row.some((text) => text.trim()));
    setTexts([]);
    toFirstField();
    if (filled.length > 0 && (await addRows(filled))) onAdded();
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\t|\n./.test(text)) return;
    event.preventDefault();
    void add(text.split(/\r?\n/).map((line) => line.split("\t")));
  };
  const fields = shown.table.columns
    .slice(0, MOST_FIELDS)
    .map(({ name, categories }) => ({ label: name, suggestions: categories.slice(0, MOST_SUGGESTIONS) }));
  return (
    <form
      ref={form}
      class="data-add"
      aria-label={t("data-new-row")}
      onPaste={onPaste}
      onSubmit={(event) => {
        event.preventDefault();
        void add([texts]);
      }}
    >
      <RowFields fields={fields} texts={texts} onChange={setTexts} />
      <div class="row">
        <Button look="primary" type="submit">
          {t("data-add-row")}
        </Button>
        <Button onClick={() => setView({ typing: undefined })}>{t("data-done")}</Button>
      </div>
    </form>
  );
}
