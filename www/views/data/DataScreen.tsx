import "./data.css";
import { useState } from "preact/hooks";
import { message, t } from "../../../locales/say.ts";
import type { Shown } from "../../state/grow.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/fields.tsx";
import { Rich } from "../../ui/Rich.tsx";
import { ChooseColumns } from "./ChooseColumns.tsx";
import { ColumnPanel } from "./ColumnPanel.tsx";
import { setFormat, wantedReading } from "./edits.ts";
import { FormatControls } from "./FormatControls.tsx";
import { Grid } from "./Grid.tsx";
import { NoteList, Offers } from "./Notes.tsx";

/** The table as it was read, and all that can be said about it. */
export function DataScreen({ shown }: { shown: Shown }) {
  return <Data key={shown.work.source.id} shown={shown} />;
}

function Data({ shown }: { shown: Shown }) {
  const { table } = shown;
  const [picked, pick] = useState(table.target);
  const [sought, seek] = useState<{ row: number }>();
  const [choosing, setChoosing] = useState(false);
  const column = picked < table.columns.length ? picked : table.target;
  const used = table.columns.filter((one) => one.used).length;
  return (
    <>
      <div class="screen-head">
        <h2 class="unseen">{t("data-heading")}</h2>
        <FormatControls format={shown.table.format} reading={wantedReading()} onChange={setFormat} />
        <span class="spacer" />
        <Button onClick={() => setChoosing(true)}>
          <Rich message={message("data-choose-columns", { used, count: table.columns.length - 1 })} />
        </Button>
        <Field
          label={t("data-go-to-row")}
          placeholder={t("data-go-to-row")}
          type="number"
          style={{ width: "7.5rem" }}
          min={1}
          value=""
          onCommit={(text) => seek({ row: Math.max(1, Math.min(table.rows, Math.round(Number(text)))) - 1 })}
        />
      </div>
      <Offers shown={shown} />
      <div class="data-body">
        <div class="data-side">
          <ColumnPanel shown={shown} column={column} onPick={pick} />
          <NoteList shown={shown} onPick={pick} />
        </div>
        <Grid shown={shown} picked={column} sought={sought} onPick={pick} />
      </div>
      {choosing && <ChooseColumns table={table} onClose={() => setChoosing(false)} />}
    </>
  );
}
