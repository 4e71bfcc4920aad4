// Where the target was only guessed: the few columns worth predicting, beside the tree and not before it.
import { list, say, t } from "../../../locales/say.ts";
import type { Picture } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { setTarget } from "../../state/actions.ts";
import type { Shown } from "../../state/grow.ts";
import { methodOf } from "../../state/work.ts";
import { clip } from "../../ui/text.ts";
import { bothEnds } from "./bothEnds.ts";
import { endsOf } from "./ColumnPicture.tsx";

const MOST_OFFERED = 4;
const MOST_VALUES = 3;

export function TargetOffer({ shown }: { shown: Shown }) {
  const { table, work } = shown;
  const offered = [...new Set([table.target, ...table.likelyTargets])].slice(0, MOST_OFFERED);
  // Whoever has gone on to an ensemble has settled for the target, and needs the room.
  if (!table.targetIsGuess || methodOf(work) || work.source.kind !== "file" || offered.length < 2) return null;
  return (
    <fieldset class="banner data-banner data-targets" aria-label={t("data-target-offer")}>
      <p aria-hidden="true">{t("data-target-offer")}</p>
      {offered.map((column) => (
        <Candidate key={column} shown={shown} column={column} />
      ))}
    </fieldset>
  );
}

function Candidate({ shown: { table, spec }, column }: { shown: Shown; column: number }) {
  const asked = useAnswer(() => ({ kind: "profiles", spec: { file: spec.file }, start: column, count: 1 }));
  const name = table.columns[column]?.name ?? "";
  return (
    <button
      type="button"
      aria-pressed={column === table.target}
      title={clip(name, 500)}
      onClick={() => setTarget(column)}
    >
      <strong>{bothEnds(name)}</strong>
      <span class="muted ellipsis">{valuesIn(asked.latest?.[0]?.picture)}</span>
    </button>
  );
}

function valuesIn(picture: Picture | undefined): string {
  if (picture?.kind === "histogram") return t("data-target-range", endsOf(picture));
  if (picture?.kind !== "categories") return "";
  const values = list(
    "commas",
    picture.commonest.slice(0, MOST_VALUES).map(({ label }) => clip(label, 30)),
  );
  return picture.categories > MOST_VALUES ? t("data-target-many", { values, count: picture.categories }) : say(values);
}
