import { say, t } from "../../../../locales/say.ts";
import type { Hand, ScoresView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { QUARTER } from "../../../state/hand.ts";
import { setValidation } from "../../../state/tuning.ts";
import { asLink } from "../../../ui/link.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { Waiting } from "../../../ui/Waiting.tsx";

interface Stage {
  name: string;
  hand: Hand;
}

/** The score that a cut may go by. */
const guiding = ({ validation, overall }: ScoresView) => say((validation ?? overall).text);

/** The held-out score of the tree as it stood at earlier stages, and as it stands now. */
export function BeforeAndAfter({ shown, stages }: { shown: Shown; stages: Stage[] }) {
  const asked = useAnswer(() => ({ kind: "scores", spec: shown.spec, curves: false }));
  const scores = asked.latest;
  if (!scores) return <Waiting on={asked} />;
  return (
    <>
      <table class={asked.pending ? "prune-scores stale" : "prune-scores"} aria-live="polite">
        <caption>
          {t(scores.validation ? "prune-measure-validation" : "prune-measure", { sense: senseOf(shown.tree.task) })}
        </caption>
        <tbody>
          {stages.map((stage) => (
            <Earlier key={stage.name} shown={shown} {...stage} />
          ))}
          <tr>
            <th scope="row">{t("prune-now", { leaves: shown.tree.leafCount })}</th>
            <td>{guiding(scores)}</td>
          </tr>
        </tbody>
      </table>
      {scores.notes.map(say).map((note) => (
        <p key={note} class="caution">
          {note}
        </p>
      ))}
      {!scores.validation && <p>{asLink(() => setValidation({ ...QUARTER }))(t("prune-set-validation"))}</p>}
    </>
  );
}

function Earlier({ shown, name, hand }: Stage & { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "scores", spec: { ...shown.spec, hand }, curves: false }));
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{asked.value ? guiding(asked.value) : "…"}</td>
    </tr>
  );
}
