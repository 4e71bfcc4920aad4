import { useState } from "preact/hooks";
import type { Kind, Task } from "../../engine/types.ts";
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
const KINDS: Record<Kind, string> = { number: "Numbers", category: "Categories" };
const TASKS: Record<Task, string> = { regress: "A number", classify: "Classes" };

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
    <section class="data-column" aria-label="The chosen column">
      <Select
        label="Column"
        value={String(column)}
        options={table.columns.map(({ name }, index) => ({ value: String(index), label: name }))}
        onChange={(index) => props.onPick(Number(index))}
      />
      {about.name.length > FITS_IN_SELECT && <p>{clip(about.name, 300)}</p>}
      <p class="muted" aria-live="polite">
        {isTarget && `The target: the tree predicts it.${table.targetIsGuess ? " It was guessed, so check it." : ""}`}
        {about.used && (about.givesAway ? "It gives the answer away." : "The tree may ask about it.")}
        {about.leftOut && `Left out, because ${about.leftOut}.`}
      </p>
      {!isTarget && !isCount && (
        <div class="row">
          <Button small onClick={() => setUsed(about.used ? { leave: [column] } : { use: [column] })}>
            {about.used ? "Leave out" : "Bring back"}
          </Button>
          <Button small onClick={() => setTarget(column)}>
            Make it the target
          </Button>
        </div>
      )}
      {!groups && (
        <Segments
          label="Holds"
          value={about.kind}
          labels={KINDS}
          onChange={(kind) => setColumn(table, column, { kind })}
        />
      )}
      {isTarget && about.kind === "number" && (
        <Segments label="Predict" value={table.task} labels={TASKS} onChange={(task) => setTask(table, task)} />
      )}
      {(groups || about.kind === "number") && !isCount && (
        <div class="row">
          <Button small onClick={() => setGrouping(true)}>
            {groups ? "Change the groups…" : "Cut into groups…"}
          </Button>
          {groups && (
            <Button small onClick={() => setColumn(table, column, { groups: undefined })}>
              Back to numbers
            </Button>
          )}
        </div>
      )}
      {(keepNa || Boolean(profile?.blanks)) && (
        <Check checked={keepNa} onChange={(keepNa) => setColumn(table, column, { keepNa })}>
          “NA” is a value, not a blank
        </Check>
      )}
      {!isTarget && (isCount || about.kind === "number") && (
        <Check checked={isCount} onChange={(counts) => setCountColumn(counts ? column : undefined)}>
          Says how many rows each row stands for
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
