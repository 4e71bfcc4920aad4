import { useState } from "preact/hooks";
import { say, t } from "../../../locales/say.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { setTarget } from "../../state/actions.ts";
import { deleteColumn } from "../../state/edits.ts";
import type { Shown } from "../../state/grow.ts";
import { idsOf, mend } from "../../state/mend.ts";
import { Button } from "../../ui/Button.tsx";
import { Check, Field, Select } from "../../ui/fields.tsx";
import { shortName } from "../../ui/names.ts";
import { Segments } from "../../ui/Segments.tsx";
import { clip } from "../../ui/text.ts";
import { ColumnPicture } from "./ColumnPicture.tsx";
import { editColumn, optionsOf, setColumns, setCountColumn, setTask, setUsed, wantedReading } from "./edits.ts";
import { GroupsDialog } from "./GroupsDialog.tsx";
import { KindControls } from "./KindControls.tsx";
import { ValuesDialog } from "./ValuesDialog.tsx";

const FITS_IN_SELECT = 28;

/** All that can be done with one column. */
export function ColumnPanel(props: { shown: Shown; column: number; onPick: (column: number) => void }) {
  const { shown, column } = props;
  const { table, spec, work } = shown;
  const [grouping, setGrouping] = useState(false);
  const [listing, setListing] = useState(false);
  const profile = useAnswer(() => ({ kind: "profiles", spec: { file: spec.file }, start: column, count: 1 }))
    .value?.[0];
  const about = table.columns[column];
  if (!about) return null;
  const reading = wantedReading();
  const { groups } = optionsOf(work.reading, column) ?? {};
  const keepNa = optionsOf(reading, column)?.keepNa ?? false;
  const isTarget = column === table.target;
  const isCount = column === reading.countColumn;
  return (
    <section class="data-column" aria-label={t("data-chosen-column")}>
      <Select
        label={t("data-column")}
        value={String(column)}
        options={table.columns.map((_, index) => ({ value: String(index), label: shortName(table, index) }))}
        onChange={(index) => props.onPick(Number(index))}
      />
      {about.name.length > FITS_IN_SELECT && <p>{clip(about.name, 300)}</p>}
      <Field
        key={column}
        label={t("data-rename-column")}
        placeholder={t("data-rename-column")}
        value=""
        onCommit={(name) => editColumn(shown, column, (edits) => (edits.name = name.trim() || edits.name))}
      />
      <p class="muted" aria-live="polite">
        {isTarget && t("data-is-target", { guessed: table.targetIsGuess })}
        {about.used && t("data-is-used", { givesAway: about.givesAway })}
        {about.leftOut && say(about.leftOut)}
      </p>
      {!isTarget && !isCount && (
        <div class="row">
          <Button small onClick={() => setUsed(about.used ? { leave: [column] } : { use: [column] })}>
            {t(about.used ? "data-leave-out" : "data-bring-back")}
          </Button>
          <Button small onClick={() => setTarget(column)}>
            {t("data-make-target")}
          </Button>
          {table.columns.length > 2 && (
            <Button small onClick={() => mend((edits) => deleteColumn(edits, idsOf(shown)[column] ?? 0))}>
              {t("data-delete-column")}
            </Button>
          )}
        </div>
      )}
      {!groups && <KindControls table={table} column={column} />}
      {isTarget && about.kind !== "category" && about.kind !== "answers" && (
        <Segments
          label={t("data-predict")}
          value={table.task}
          labels={{ regress: t("data-predict-number"), classify: t("data-predict-classes") }}
          onChange={(task) => setTask(table, task)}
        />
      )}
      {!groups && !about.datePart && (
        <div class="row">
          <Button small onClick={() => setListing(true)}>
            {t("data-values")}
          </Button>
        </div>
      )}
      {(groups || about.kind === "number") && !isCount && (
        <div class="row">
          <Button small onClick={() => setGrouping(true)}>
            {t(groups ? "data-change-groups" : "data-cut-into-groups")}
          </Button>
          {groups && (
            <Button small onClick={() => setColumns(table, [column], { groups: undefined })}>
              {t("data-back-to-numbers")}
            </Button>
          )}
        </div>
      )}
      {(keepNa || Boolean(profile?.blanks)) && (
        <Check checked={keepNa} onChange={(keepNa) => setColumns(table, [column], { keepNa })}>
          {t("data-keep-na")}
        </Check>
      )}
      {!isTarget && (isCount || about.kind === "number") && (
        <Check checked={isCount} onChange={(counts) => setCountColumn(counts ? column : undefined)}>
          {t("data-is-count")}
        </Check>
      )}
      {profile?.picture.kind === "categories" && <ColumnPicture picture={profile.picture} />}
      {listing && <ValuesDialog shown={shown} column={column} onClose={() => setListing(false)} />}
      {grouping && (
        <GroupsDialog
          name={about.name}
          picture={profile?.picture}
          groups={groups}
          onApply={(groups) => setColumns(table, [column], { groups })}
          onClose={() => setGrouping(false)}
        />
      )}
    </section>
  );
}
