import { useId, useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import type { ColumnView } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import type { Shown } from "../../state/grow.ts";
import { Breakable } from "../../ui/Breakable.tsx";
import { Select } from "../../ui/fields.tsx";
import { shortName } from "../../ui/names.ts";
import { clip } from "../../ui/text.ts";
import { asTyped } from "../../ui/typed.ts";
import { AnswersField } from "./AnswersField.tsx";

interface Props {
  shown: Shown;
  column: number;
  value: string;
  /** What the engine read `value` as. */
  number: number | undefined;
  onChange: (text: string) => void;
}

/** One line of the form: a number with a slider over the column's range, a date or a time, or a choice of categories. */
export function ValueField(props: Props) {
  const { shown, column, value, onChange } = props;
  const about = shown.table.columns[column] as ColumnView;
  const { name, kind, categories } = about;
  const id = useId();
  const [own, setOwn] = useState<string>();
  const place = categories.indexOf(value);
  const isOther = kind === "category" && (own === value || (value !== "" && place < 0));
  const type = (text: string) => {
    setOwn(text);
    onChange(text);
  };
  const typing = {
    class: kind === "number" || kind === "category" ? "field" : "field written",
    type: "text",
    placeholder: t("predict-blank-placeholder"),
    autocomplete: "off",
    value,
  } as const;
  if (kind === "answers") return <AnswersField column={about} value={value} onChange={onChange} />;
  return (
    <>
      <label for={id} class="wraps" title={clip(name, 500)}>
        <Breakable name={clip(shortName(shown.table, column), 200)} />
      </label>
      <div class="predict-value">
        {kind !== "category" ? (
          <>
            <input {...typing} id={id} onInput={(event) => onChange(event.currentTarget.value)} />
            {kind === "number" && <Slider {...props} name={name} />}
          </>
        ) : (
          <Select
            id={id}
            value={isOther ? "other" : String(place)}
            options={[
              ...categories.map((label, index) => ({ value: String(index), label })),
              { value: "-1", label: t("predict-choose-blank") },
              { value: "other", label: t("predict-choose-another") },
            ]}
            onChange={(choice) => {
              setOwn(choice === "other" ? "" : undefined);
              onChange(categories[Number(choice)] ?? "");
            }}
          />
        )}
        {isOther && (
          <input
            {...typing}
            aria-label={t("predict-another-value", { column: clip(name) })}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
      </div>
    </>
  );
}

function Slider({ shown, column, name, value, number, onChange }: Props & { name: string }) {
  // The thumb must not wait for the engine while it is dragged.
  const [slid, setSlid] = useState<{ text: string; position: string }>();
  const spec = { file: shown.spec.file };
  const picture = useAnswer(() => ({ kind: "profiles", spec, start: column, count: 1 })).value?.[0]?.picture;
  if (picture?.kind !== "histogram" || !Number.isFinite(picture.max - picture.min)) return null;
  const { min, max, bins } = picture;
  // Whole numbers in a short range have a bin each.
  const step = bins.length === max - min + 1 ? 1 : 10 ** Math.floor(Math.log10((max - min) / 30));
  return (
    <input
      type="range"
      aria-label={t("predict-slide", { column: clip(name) })}
      min={(Math.floor(min / step) * step).toPrecision(15)}
      max={(Math.ceil(max / step) * step).toPrecision(15)}
      step={step.toPrecision(1)}
      value={slid?.text === value ? slid.position : (number ?? "")}
      onInput={({ currentTarget: { value: position } }) => {
        const text = asTyped(position, shown.table.columns[column]);
        setSlid({ text, position });
        onChange(text);
      }}
    />
  );
}
