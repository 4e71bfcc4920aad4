import "./predict.css";
import { signal } from "@preact/signals";
import { list, message, say, t } from "../../../locales/say.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { useKept } from "../../engine/useKept.ts";
import { optionValue } from "../../state/catalog.ts";
import { ensembleView } from "../../state/ensemble.ts";
import type { Shown } from "../../state/grow.ts";
import { language } from "../../state/language.ts";
import { translateCell } from "../../state/sampleTables.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/fields.tsx";
import { RowPath, usePrediction } from "../../ui/RowPath.tsx";
import { clip } from "../../ui/text.ts";
import { asShown, asTyped } from "../../ui/typed.ts";
import { PredictFile } from "./PredictFile.tsx";
import { ValueField } from "./ValueField.tsx";

interface TypedRow {
  /** The table, in whatever language. */
  table: string;
  /** That of the sample which it was typed for. */
  language?: string;
  /** The row that it was filled from. Without one, it starts blank. */
  row?: number;
  typed: Record<number, string>;
}

/** Outlives the tab. It is no part of the work, so what a pupil types about themselves is never saved or shared. */
const lastForm = signal<TypedRow>();

function formFor({ work: { source, reading }, spec }: Shown): TypedRow {
  const follows = source.kind === "sample" && !source.language;
  const table = follows ? JSON.stringify([source.id, reading]) : String(spec.file);
  const fresh = { table, language: follows ? language.value : undefined, row: 0, typed: {} };
  const last = lastForm.value;
  if (last?.table !== table) return fresh;
  const { language: from, row, typed } = last;
  if (!from || from === fresh.language) return last;
  const translated = Object.entries(typed).map(([column, text]) => [column, translateCell(source.id, text, from)]);
  return { ...fresh, row, typed: Object.fromEntries(translated) };
}

export function Predict({ shown }: { shown: Shown }) {
  const { spec, table, tree } = shown;
  const { file } = spec;
  const form = formFor(shown);
  const { row, typed } = form;
  const columns = [...table.columns.keys()];
  const start = row ?? table.rows;
  const asked = useAnswer(() => ({ kind: "rows", spec: { file }, which: { kind: "all" }, columns, start, count: 1 }));
  const kept = useKept(asked, file);
  const filled = kept?.about === file ? (kept.value.rows[0]?.cells ?? []) : undefined;
  const cells = filled && columns.map((column) => filled[column] ?? "");
  const predicted = useKept(usePrediction({ shown, cells, typed }), tree);
  const numbers = predicted?.value.numbers;

  const own = (ensembleView.value ?? tree).importances.map(({ column }) => column).sort((a, b) => a - b);
  // A surrogate gets a field once this row needs it. They come last, so that no field moves under the pointer.
  const consulted = predicted?.about === tree ? predicted.value.consulted : [];
  const asks = [...new Set([...own, ...consulted])];
  const aboutBlanks = optionValue("blanks") === "shared" ? "predict-about-sharing" : "predict-about-blanks";
  const hasSurrogates = optionValue("blanks") === "surrogates";
  const unasked = table.columns.filter(({ used }) => used).length - asks.length;
  const truth = Object.keys(typed).length === 0 && filled?.[table.target];
  const remarks = [
    ...(truth ? [message("predict-truth", { answer: clip(asShown(truth, table.columns[table.target])) })] : []),
    ...(unasked > 0 && !hasSurrogates ? [message("predict-unasked", { count: unasked })] : []),
  ];
  const fillFrom = (row: number | undefined) => (lastForm.value = { ...form, row, typed: {} });

  return (
    <div class="stack predict">
      <div class="row">
        <label for="predict-row">{t("predict-fill-from")}</label>
        <Field
          id="predict-row"
          type="number"
          min={1}
          max={table.rows}
          value={row === undefined ? "" : String(row + 1)}
          ready={(text) => Number.isInteger(Number(text)) && Number(text) >= 1 && Number(text) <= table.rows}
          onCommit={(text) => text && fillFrom(Math.max(1, Math.min(table.rows, Math.round(Number(text)))) - 1)}
        />
        <Button small onClick={() => fillFrom(Math.floor(Math.random() * table.rows))}>
          {t("predict-any-row")}
        </Button>
        <Button small onClick={() => fillFrom(undefined)}>
          {t("predict-clear")}
        </Button>
      </div>
      <div class="predict-form">
        {asks.map((column) => (
          <ValueField
            key={`${file} ${column}`}
            shown={shown}
            column={column}
            value={typed[column] ?? asTyped(cells?.[column] ?? "", table.columns[column])}
            number={numbers?.[column] ?? undefined}
            onChange={(text) => (lastForm.value = { ...form, typed: { ...typed, [column]: text } })}
          />
        ))}
      </div>
      <p class="muted predict-small">{say(list("sentences", remarks))}</p>
      <RowPath shown={shown} cells={cells} typed={typed} />
      <p class="muted predict-small">{t(hasSurrogates ? "predict-about-surrogates" : aboutBlanks)}</p>
      <PredictFile shown={shown} />
    </div>
  );
}
