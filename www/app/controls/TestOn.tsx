import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { setTesting } from "../../state/actions.ts";
import { addFile } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { work } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";
import { Field, FileButton, Select } from "../../ui/fields.tsx";

type Testing = Work["testing"];

const WAYS = [
  { value: "folds", label: "folds" },
  { value: "share", label: "% of the rows" },
  { value: "rows", label: "rows by number" },
  { value: "file", label: "a second file" },
  { value: "none", label: "nothing" },
];

function usual(kind: string, rows: number): Testing {
  if (kind === "folds") return { kind, count: 5, shuffle: true };
  if (kind === "share") return { kind, share: 0.25, shuffle: true };
  const first = Math.min(rows, Math.floor(rows * 0.75) + 1);
  return kind === "rows" ? { kind, rows: first < rows ? `${first}-${rows}` : `${rows}` } : { kind: "none" };
}

export function TestOn({ shown }: { shown: Shown }) {
  const testing = useComputed(() => work.value.testing).value;
  // A second file is chosen in two moves, and the work changes only with the second.
  const [askingOver, setAskingOver] = useState<Shown>();
  const kind = askingOver === shown ? "file" : testing.kind;
  const choose = (way: string) => {
    setAskingOver(way === "file" ? shown : undefined);
    if (way !== "file" && way !== testing.kind) void setTesting(usual(way, shown.table.rows));
  };
  return (
    <span class="clause test-on">
      <span>
        <span class="wordy">and </span>test on
      </span>
      {kind !== "file" && <Amount testing={testing} />}
      <Select label="Test on" value={kind} options={WAYS} onChange={choose} />
      {kind === "rows" && testing.kind === "rows" && (
        <Field label="Rows to test on" value={testing.rows} onCommit={(rows) => setTesting({ kind, rows })} />
      )}
      {kind === "file" && (
        <FileButton onFile={(file) => setTesting({ kind, file: addFile(file, file.name) })}>
          <span class="ellipsis">{testing.kind === "file" ? testing.file.name : "Choose the file…"}</span>
        </FileButton>
      )}
    </span>
  );
}

function Amount({ testing }: { testing: Testing }) {
  if (testing.kind === "folds") {
    const whole = (text: string) => Math.max(0, Math.min(1e9, Math.round(Number(text))));
    return (
      <Field
        label="Number of folds"
        type="number"
        min={2}
        style={{ minWidth: `${String(testing.count).length + 4}ch` }}
        value={String(testing.count)}
        ready={(text) => Number(text) >= 2}
        onCommit={(text) => text && setTesting({ ...testing, count: whole(text) }, "folds")}
      />
    );
  }
  if (testing.kind !== "share") return null;
  return (
    <Field
      label="Per cent of the rows"
      type="number"
      min={0}
      max={100}
      step="any"
      value={String(Number((testing.share * 100).toPrecision(12)))}
      ready={(text) => Number(text) > 0 && Number(text) < 100}
      onCommit={(text) => text && setTesting({ ...testing, share: Number(text) / 100 }, "share")}
    />
  );
}
