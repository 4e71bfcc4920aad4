// How the file was read. Each guess can be overruled.
import type { Decimal, Separator } from "../engine/types.ts";
import type { Shown } from "../state/grow.ts";
import { type Option, Select } from "../ui/fields.tsx";
import { setFormat, wantedReading } from "./edits.ts";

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

export function Guesses({ shown }: { shown: Shown }) {
  const { format } = shown.table;
  const reading = wantedReading();
  const encoding = (reading.encoding ?? format.encoding)?.toLowerCase();
  return (
    <>
      {format.sheets.length > 0 && (
        <Guess
          label="Sheet"
          value={String(reading.sheet ?? format.sheet)}
          labels={format.sheets}
          onChange={(sheet) => setFormat({ sheet: Number(sheet), header: undefined, decimal: undefined })}
        />
      )}
      {format.encoding && encoding && (
        <Guess
          label="Encoding"
          value={encoding}
          labels={{ [encoding]: format.encoding, ...ENCODINGS }}
          onChange={(encoding) => setFormat({ encoding })}
        />
      )}
      {format.separator && (
        <Guess
          label="Separator"
          value={reading.separator ?? format.separator}
          labels={SEPARATORS}
          onChange={(separator) => setFormat({ separator: separator as Separator })}
        />
      )}
      <Guess
        label="Header"
        value={String(reading.header ?? format.header)}
        labels={{ true: "first row", false: "none" }}
        onChange={(header) => setFormat({ header: header === "true" })}
      />
      {(format.decimal || format.separator) && (
        <Guess
          label="Decimal mark"
          value={reading.decimal ?? format.decimal ?? "point"}
          labels={DECIMALS}
          onChange={(decimal) => setFormat({ decimal: decimal as Decimal })}
        />
      )}
    </>
  );
}

function Guess(props: { label: string; value: string; labels: object; onChange: (value: string) => void }) {
  return (
    <span class="data-guess">
      <span class="muted" aria-hidden="true">
        {props.label}
      </span>
      <Select label={props.label} value={props.value} options={optionsFrom(props.labels)} onChange={props.onChange} />
    </span>
  );
}
