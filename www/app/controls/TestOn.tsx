import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { freshSeed } from "../../engine/client.ts";
import { setTesting } from "../../state/actions.ts";
import { addFile } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { QUARTER } from "../../state/hand.ts";
import { update, work } from "../../state/store.ts";
import type { Testing } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { Field, FileButton, Select } from "../../ui/fields.tsx";
import { HeldOutAmount } from "../../ui/HeldOutAmount.tsx";

const WAYS = ["folds", "share", "rows", "file", "none"] as const;

function usual(kind: string, rows: number): Testing {
  if (kind === "folds") return { kind, count: 5, shuffle: true };
  if (kind === "share") return { ...QUARTER };
  const first = Math.min(rows, Math.floor(rows * 0.75) + 1);
  return kind === "rows" ? { kind, rows: first < rows ? `${first}-${rows}` : `${rows}` } : { kind: "none" };
}

export function TestOn({ shown }: { shown: Shown }) {
  const testing = useComputed(() => work.value.testing).value;
  // A second file is chosen in two moves, and the work changes only with the second.
  const [askingOver, setAskingOver] = useState<Shown>();
  const kind = askingOver === shown ? "file" : testing.kind;
  const ways = WAYS.map((value) => ({ value, label: t(`controls-test-on-${value}`) }));
  const choose = (way: string) => {
    setAskingOver(way === "file" ? shown : undefined);
    if (way !== "file" && way !== testing.kind) void setTesting(usual(way, shown.table.rows));
  };
  return (
    <>
      {kind !== "file" && "shuffle" in testing && (
        <HeldOutAmount
          way={testing}
          label={t(kind === "folds" ? "controls-fold-count" : "controls-test-share")}
          onChange={setTesting}
        />
      )}
      <Select label={t("controls-test-on")} value={kind} options={ways} onChange={choose} />
      {kind === "rows" && testing.kind === "rows" && (
        <Field label={t("controls-test-rows")} value={testing.rows} onCommit={(rows) => setTesting({ kind, rows })} />
      )}
      {kind === "file" && (
        <FileButton onFile={(file) => setTesting({ kind, file: addFile(file, file.name) })}>
          <span class="ellipsis">{testing.kind === "file" ? testing.file.name : t("controls-choose-file")}</span>
        </FileButton>
      )}
    </>
  );
}

async function reshuffle(): Promise<void> {
  const seed = await freshSeed();
  await update((draft) => {
    draft.seed = seed;
    if ("shuffle" in draft.testing) draft.testing.shuffle = true;
  });
}

export function Reshuffle({ shown }: { shown: Shown }) {
  return "shuffle" in shown.work.testing ? <Button onClick={reshuffle}>{t("folds-reshuffle")}</Button> : null;
}
