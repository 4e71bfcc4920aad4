import { useState } from "preact/hooks";
import { say, t } from "../../../locales/say.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { setTarget } from "../../state/actions.ts";
import type { Shown } from "../../state/grow.ts";
import { Button } from "../../ui/Button.tsx";
import { Check, Select } from "../../ui/fields.tsx";
import { Segments } from "../../ui/Segments.tsx";
import { clip } from "../../ui/text.ts";
import { ColumnPicture } from "./ColumnPicture.tsx";
import { optionsOf, setColumn, setCountColumn, setTask, setUsed, wantedReading } from "./edits.ts";
import { GroupsDialog } from "./GroupsDialog.tsx";

const FITS_IN_SELECT = 28;

/** All that can be done with one column. */
export function ColumnPanel(props: { shown: Shown; column: number; onPick: (column: number) => void }) {
  const { shown, column } = props;
  const { table, spec, work } = shown;
  const [grouping, setGrouping] = useState(false);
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
        options={table.columns.map(({ name }, index) => ({ value: String(index), label: name }))}
        onChange={(index) => props.onPick(Number(index))}
      />
      {about.name.length > FITS_IN_SELECT && <p>{clip(about.name, 300)}</p>}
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
        </div>
      )}
      {!groups && (
        <Segments
          label={t("data-holds")}
          value={about.kind}
          labels={{ number: t("data-holds-numbers"), category: t("data-holds-categories") }}
          onChange={(kind) => setColumn(table, column, { kind })}
        />
      )}
      {isTarget && about.kind === "number" && (
        <Segments
          label={t("data-predict")}
          value={table.task}
          labels={{ regress: t("data-predict-number"), classify: t("data-predict-classes") }}
          onChange={(task) => setTask(table, task)}
        />
      )}
      {(groups || about.kind === "number") && !isCount && (
        <div class="row">
          <Button small onClick={() => setGrouping(true)}>
            {t(groups ? "data-change-groups" : "data-cut-into-groups")}
          </Button>
          {groups && (
            <Button small onClick={() => setColumn(table, column, { groups: undefined })}>
              {t("data-back-to-numbers")}
            </Button>
          )}
        </div>
      )}
      {(keepNa || Boolean(profile?.blanks)) && (
        <Check checked={keepNa} onChange={(keepNa) => setColumn(table, column, { keepNa })}>
          {t("data-keep-na")}
        </Check>
      )}
      {!isTarget && (isCount || about.kind === "number") && (
        <Check checked={isCount} onChange={(counts) => setCountColumn(counts ? column : undefined)}>
          {t("data-is-count")}
        </Check>
      )}
      {profile?.picture.kind === "categories" && <ColumnPicture picture={profile.picture} />}
      {grouping && (
        <GroupsDialog
          name={about.name}
          picture={profile?.picture}
          groups={groups}
          onApply={(groups) => setColumn(table, column, { groups })}
          onClose={() => setGrouping(false)}
        />
      )}
    </section>
  );
}
