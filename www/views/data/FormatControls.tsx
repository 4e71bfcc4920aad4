// How the file was read. Each guess can be overruled.
import { t } from "../../../locales/say.ts";
import type { Decimal, Format, ReadOptions, Separator } from "../../engine/types.ts";
import { Select, type SelectOption } from "../../ui/fields.tsx";

const ENCODINGS = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "macintosh",
  "windows-1250",
  "iso-8859-2",
  "windows-1251",
  "koi8-u",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "windows-1258",
  "windows-874",
  "gbk",
  "big5",
  "shift_jis",
  "euc-jp",
  "euc-kr",
] as const;
const SEPARATORS: Separator[] = ["comma", "semicolon", "tab", "pipe", "whitespace"];

const encodings = () => Object.fromEntries(ENCODINGS.map((name) => [name, t(`data-encoding-${name}`)]));
const separators = () => Object.fromEntries(SEPARATORS.map((name) => [name, t(`data-separator-${name}`)]));

const optionsFrom = (labels: object): SelectOption[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

interface Props {
  /** Nothing for a file that could not be read, whose guesses are not known. */
  format: Format | undefined;
  /** Those of a workbook that could not be read. */
  sheets?: string[];
  reading: ReadOptions;
  onChange: (change: ReadOptions) => void;
}

export function FormatControls({ format, sheets = format?.sheets ?? [], reading, onChange }: Props) {
  if (format?.isSnapshot) return null;
  const mayBeText = !format && sheets.length === 0 && reading.sheet === undefined;
  const [firstLine = 1, lastLine = 1] = reading.headerLines ?? format?.headerLines ?? [];
  const encoding = (reading.encoding ?? format?.encoding)?.toLowerCase();
  return (
    <>
      {sheets.length > 0 && (
        <FormatSelect
          label={t("data-sheet")}
          value={reading.sheet ?? format?.sheet}
          labels={sheets}
          onChange={(sheet) => onChange({ sheet: Number(sheet), header: undefined, decimal: undefined })}
        />
      )}
      {(mayBeText || format?.encoding) && (
        <FormatSelect
          label={t("data-encoding")}
          value={encoding}
          labels={{ ...(encoding && { [encoding]: format?.encoding ?? encoding }), ...encodings() }}
          onChange={(encoding) => onChange({ encoding })}
        />
      )}
      {(mayBeText || format?.separator) && (
        <FormatSelect
          label={t("data-separator")}
          value={reading.separator ?? format?.separator}
          labels={separators()}
          onChange={(separator) => onChange({ separator: separator as Separator })}
        />
      )}
      <FormatSelect
        label={t("data-header")}
        value={reading.header ?? format?.header}
        labels={{
          true:
            lastLine === 1
              ? t("data-header-first-row")
              : t("data-header-lines", { first: firstLine, last: lastLine, isOne: firstLine === lastLine }),
          false: t("data-header-none"),
        }}
        onChange={(header) => onChange({ header: header === "true" })}
      />
      {(!format || format.decimal || format.separator) && (
        <FormatSelect
          label={t("data-decimal")}
          value={reading.decimal ?? (format && (format.decimal ?? "point"))}
          labels={{ point: t("data-decimal-point"), comma: t("data-decimal-comma") }}
          onChange={(decimal) => onChange({ decimal: decimal as Decimal })}
        />
      )}
    </>
  );
}

interface FormatSelectProps {
  label: string;
  value: string | number | boolean | undefined;
  labels: object;
  onChange: (value: string) => void;
}

function FormatSelect({ label, value, labels, onChange }: FormatSelectProps) {
  const unknown = value === undefined ? [{ value: "", label: t("data-our-guess"), disabled: true }] : [];
  return (
    <span class="data-guess">
      <span class="muted" aria-hidden="true">
        {label}
      </span>
      <Select
        label={label}
        value={String(value ?? "")}
        options={[...unknown, ...optionsFrom(labels)]}
        onChange={onChange}
      />
    </span>
  );
}
