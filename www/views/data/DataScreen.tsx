import "./data.css";
import "./mending.css";
import { useState } from "preact/hooks";
import { message, t } from "../../../locales/say.ts";
import { ask } from "../../engine/client.ts";
import type { Note } from "../../engine/types.ts";
import type { Shown } from "../../state/grow.ts";
import { shown as onPage } from "../../state/store.ts";
import { useView } from "../../state/useView.ts";
import { TreeCanvas } from "../../tree/TreeCanvas.tsx";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/fields.tsx";
import { Rich } from "../../ui/Rich.tsx";
import { textWidth } from "../../ui/text.ts";
import { AddRows } from "./AddRows.tsx";
import { Changes } from "./Changes.tsx";
import { ChooseColumns } from "./ChooseColumns.tsx";
import { ColumnPanel } from "./ColumnPanel.tsx";
import { EditMenu } from "./EditMenu.tsx";
import { setFormat, wantedReading } from "./edits.ts";
import { FormatControls } from "./FormatControls.tsx";
import { Grid, type Sought } from "./Grid.tsx";
import { NoteList } from "./NoteList.tsx";
import { Offers } from "./Notes.tsx";

/** The table as it was typed, and all that can be said about it or done to it. */
export function DataScreen({ shown }: { shown: Shown }) {
  return <Data key={shown.work.source.id} shown={shown} />;
}

function Data({ shown }: { shown: Shown }) {
  const { table, spec, work } = shown;
  const [picked, pick] = useState<number>();
  const [sought, seek] = useState<Sought>();
  const [choosing, setChoosing] = useState(false);
  const [wantsTree, setWantsTree] = useState<boolean>();
  const typing = useView((now) => now.typing === true);
  // The finished tree would give the guesses away.
  const guessing = useView((now) => now.guessing === true);
  const showsTree = !guessing && (wantsTree ?? (typing || work.reading.edits !== undefined));
  const column = picked !== undefined && picked < table.columns.length ? picked : table.target;
  const showsSide = !typing || picked !== undefined;
  const used = table.columns.filter((one) => one.used).length;

  const showNote = async ({ lines, column }: Note) => {
    if (column !== undefined) pick(column);
    const [line] = lines;
    if (line !== undefined) seek({ row: await ask({ kind: "row-on", file: spec.file, line }), lines, column });
  };
  return (
    <>
      <div class="screen-head">
        <h2 class="unseen">{t("data-heading")}</h2>
        {!typing && <FormatControls format={table.format} reading={wantedReading()} onChange={setFormat} />}
        <span class="spacer" />
        <EditMenu shown={shown} showsTree={showsTree} onShowTree={guessing ? undefined : setWantsTree} onPick={pick} />
        <Button onClick={() => setChoosing(true)}>
          <Rich message={message("data-choose-columns", { used, count: table.columns.length - 1 })} />
        </Button>
        <Field
          label={t("data-go-to-row")}
          placeholder={t("data-go-to-row")}
          type="number"
          style={{ width: `${textWidth(t("data-go-to-row"), { size: 1 }) + 3}em` }}
          min={1}
          value=""
          onCommit={(text) => seek({ row: Math.max(1, Math.min(table.rows, Math.round(Number(text)))) - 1 })}
        />
      </div>
      {!typing && <Offers shown={shown} />}
      <div class="data-body">
        {showsSide && (
          <div class="data-side">
            <ColumnPanel shown={shown} column={column} onPick={pick} />
            <Changes shown={shown} />
            <NoteList shown={shown} onShow={showNote} />
          </div>
        )}
        <div class="data-main">
          {typing && <AddRows shown={shown} onAdded={() => seek({ row: (onPage.peek()?.table.rows ?? 1) - 1 })} />}
          <Grid shown={shown} picked={showsSide ? column : undefined} sought={sought} onPick={pick} />
        </div>
        {showsTree && (
          <div class="data-tree">
            <TreeCanvas grown={shown} />
          </div>
        )}
      </div>
      {choosing && <ChooseColumns table={table} onClose={() => setChoosing(false)} />}
    </>
  );
}
