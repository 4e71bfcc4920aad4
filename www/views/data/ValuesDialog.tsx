// A column's values: rename, merge, part and blank them, or keep only the rows that have some.
import { useState } from "preact/hooks";
import { say, t } from "../../../locales/say.ts";
import type { ColumnView } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import type { ColumnEdits } from "../../state/edits.ts";
import type { Shown } from "../../state/grow.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Check, Field } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { bothEnds } from "./bothEnds.ts";
import { ColumnChanges } from "./Changes.tsx";
import { editColumn, editsOf, replace } from "./edits.ts";
import { useRefusal } from "./useRefusal.tsx";

export function ValuesDialog({ shown, column, onClose }: { shown: Shown; column: number; onClose: () => void }) {
  const about = shown.table.columns[column] as ColumnView;
  const asked = useAnswer(() => ({ kind: "values", file: shown.spec.file, column }));
  const { values = [], others = 0 } = asked.latest ?? {};
  const [ticks, setTicks] = useState<string[]>([]);
  const { refusal, attempt } = useRefusal();
  const edits = editsOf(shown, column);
  const edit = (change: (edits: ColumnEdits) => void) => {
    setTicks([]);
    void attempt(editColumn(shown, column, change));
  };
  const ticked = values.filter(({ label }) => ticks.includes(label));
  const labels = ticked.map(({ label }) => label);
  const replaceTicked = (to: string) => {
    setTicks([]);
    void attempt(replace(shown, column, labels, to));
  };
  const filled = ticked.filter(({ label }) => label !== "");
  const commonest = filled.toSorted((a, b) => b.count - a.count)[0]?.label ?? "";
  const range = edits?.filter?.kind === "range" ? edits.filter : { kind: "range" as const, least: "", most: "" };
  const setEnd = (end: { least: string } | { most: string }) =>
    edit((edits) => {
      const filter = { ...range, ...end };
      edits.filter = filter.least || filter.most ? filter : undefined;
    });

  return (
    <Dialog title={t("data-values-title", { name: bothEnds(about.name) })} onClose={onClose}>
      <div class="data-form">
        <p class="muted">{t("data-values-help")}</p>
        <ul class="data-values">
          {values.map(({ label, count }) => (
            <li key={label}>
              <Check
                checked={ticks.includes(label)}
                onChange={(on) => setTicks(on ? [...ticks, label] : ticks.filter((other) => other !== label))}
              >
                <span class="unseen">{t("data-tick-value", { value: clip(label) || t("ui-blank-cell") })}</span>
              </Check>
              {label === "" ? (
                <i class="muted">{t("ui-blank-cell")}</i>
              ) : (
                <Field
                  label={t("data-rename-value", { value: clip(label) })}
                  value={label}
                  onCommit={(name) => attempt(replace(shown, column, [label], name.trim()))}
                />
              )}
              <span class="muted">{say(count)}</span>
            </li>
          ))}
        </ul>
        {!asked.latest && <Waiting on={asked} />}
        {others > 0 && <p class="muted">{t("data-values-others", { count: others })}</p>}
        <div class="row">
          <Button disabled={filled.length < 2} onClick={() => replaceTicked(commonest)}>
            {t("data-merge")}
          </Button>
          <Button disabled={filled.length === 0} onClick={() => replaceTicked("")}>
            {t("data-make-blank")}
          </Button>
          <Button
            disabled={labels.length === 0}
            onClick={() => edit((edits) => (edits.filter = { kind: "values", values: labels }))}
          >
            {t("data-keep-only")}
          </Button>
        </div>
        {about.kind !== "category" && about.kind !== "answers" && (
          <fieldset class="row">
            <legend>{t("data-keep-range")}</legend>
            <Field
              label={t("data-range-least")}
              placeholder={t("data-range-least")}
              value={range.least}
              onCommit={(least) => setEnd({ least })}
            />
            <Field
              label={t("data-range-most")}
              placeholder={t("data-range-most")}
              value={range.most}
              onCommit={(most) => setEnd({ most })}
            />
          </fieldset>
        )}
        {about.hasMergedCase && (
          <div class="row">
            <Button onClick={() => edit((edits) => (edits.keepsCase = true))}>{t("data-part-spellings")}</Button>
          </div>
        )}
        {refusal}
        <ul class="data-changes">
          <ColumnChanges shown={shown} column={column} />
        </ul>
      </div>
    </Dialog>
  );
}
