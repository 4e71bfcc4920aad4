import { t } from "../../../locales/say.ts";
import type { TableView } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { filesIn } from "../../state/files.ts";
import { pinnedWork, readsAllRows, specOf, type Work } from "../../state/work.ts";
import { Check } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";

const LONGEST_NAME = 300;

const namesInUse = (table: TableView | undefined, { reading }: Work) =>
  (table?.columns ?? [])
    .filter(({ used }, column) => used || column === table?.target || column === reading.countColumn)
    .map(({ name }) => name);

interface Props {
  now: Work;
  table: TableView;
  /** The names of the columns that no tree uses, but that are ticked. */
  also: string[];
  onChange: (also: string[]) => void;
}

/** The columns of the user's files that go with a saved page or a link. */
export function CarriedColumns({ now, table, also, onChange }: Props) {
  const pinned = pinnedWork(now);
  const asked = useAnswer(() => now.view.pinned && { kind: "table", spec: specOf(pinned) });
  if (filesIn(now).length === 0) return null;
  const inUse = new Set([...namesInUse(table, now), ...namesInUse(asked.value, pinned)]);
  const others = table.columns.map(({ name }) => name).filter((name) => !inUse.has(name));
  const names = [...inUse, ...also];
  const tick = (name: string) => (ticked: boolean) =>
    onChange(ticked ? [...also, name] : also.filter((other) => other !== name));
  return (
    <div class="share-columns">
      <p>{t([now, pinned].some(readsAllRows) ? "share-columns-whole" : "share-columns", { count: names.length })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul tabIndex={0}>
        {names.map((name) => (
          <li key={name} class="ellipsis" title={clip(name, LONGEST_NAME)}>
            {clip(name, LONGEST_NAME)}
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <fieldset>
          <legend>{t("share-other-columns")}</legend>
          {others.map((name) => (
            <Check key={name} checked={also.includes(name)} onChange={tick(name)}>
              {clip(name)}
            </Check>
          ))}
        </fieldset>
      )}
    </div>
  );
}
