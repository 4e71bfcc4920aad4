// How the file was read. Each guess can be overruled.
import type { Decimal, Format, ReadOptions, Separator } from "../../engine/types.ts";
import { type Option, Select } from "../../ui/fields.tsx";

const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16",
  "utf-16be": "UTF-16 big-endian",
  "windows-1252": "Western (1252)",
  macintosh: "Western (Mac)",
  "windows-1250": "Central European (1250)",
  "iso-8859-2": "Central European (ISO)",
  "windows-1251": "Cyrillic (1251)",
  "koi8-u": "Cyrillic (KOI8)",
  "windows-1253": "Greek (1253)",
  "windows-1254": "Turkish (1254)",
  "windows-1255": "Hebrew (1255)",
  "windows-1256": "Arabic (1256)",
  "windows-1257": "Baltic (1257)",
  "windows-1258": "Vietnamese (1258)",
  "windows-874": "Thai (874)",
  gbk: "Chinese (GBK)",
  big5: "Chinese (Big5)",
  shift_jis: "Japanese (Shift-JIS)",
  "euc-jp": "Japanese (EUC)",
  "euc-kr": "Korean (EUC)",
};
const SEPARATORS: Record<Separator, string> = {
  comma: "comma",
  semicolon: "semicolon",
  tab: "tab",
  pipe: "bar |",
  whitespace: "spaces",
};
const DECIMALS: Record<Decimal, string> = { point: "point (1.5)", comma: "comma (1,5)" };

const optionsFrom = (labels: object): Option[] => Object.entries(labels).map(([value, label]) => ({ value, label }));

interface Props {
  /** Nothing for a file that could not be read, whose guesses are not known. */
  format: Format | undefined;
  reading: ReadOptions;
  onChange: (change: ReadOptions) => void;
}

export function Guesses({ format, reading, onChange }: Props) {
  const encoding = (reading.encoding ?? format?.encoding)?.toLowerCase();
  return (
    <>
      {format && format.sheets.length > 0 && (
        <Guess
          label="Sheet"
          value={reading.sheet ?? format.sheet}
          labels={format.sheets}
          onChange={(sheet) => onChange({ sheet: Number(sheet), header: undefined, decimal: undefined })}
        />
      )}
      {(!format || format.encoding) && (
        <Guess
          label="Encoding"
          value={encoding}
          labels={{ ...(encoding && { [encoding]: format?.encoding ?? encoding }), ...ENCODINGS }}
          onChange={(encoding) => onChange({ encoding })}
        />
      )}
      {(!format || format.separator) && (
        <Guess
          label="Separator"
          value={reading.separator ?? format?.separator}
          labels={SEPARATORS}
          onChange={(separator) => onChange({ separator: separator as Separator })}
        />
      )}
      <Guess
        label="Header"
        value={reading.header ?? format?.header}
        labels={{ true: "first row", false: "none" }}
        onChange={(header) => onChange({ header: header === "true" })}
      />
      {(!format || format.decimal || format.separator) && (
        <Guess
          label="Decimal mark"
          value={reading.decimal ?? (format && (format.decimal ?? "point"))}
          labels={DECIMALS}
          onChange={(decimal) => onChange({ decimal: decimal as Decimal })}
        />
      )}
    </>
  );
}

interface GuessProps {
  label: string;
  value: string | number | boolean | undefined;
  labels: object;
  onChange: (value: string) => void;
}

function Guess({ label, value, labels, onChange }: GuessProps) {
  const unknown = value === undefined ? [{ value: "", label: "our guess", disabled: true }] : [];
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
