import { say, t } from "../../../../locales/say.ts";
import type { Hand } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { senseOf } from "../../../ui/scores.ts";
import { Waiting } from "../../../ui/Waiting.tsx";

interface Stage {
  name: string;
  hand: Hand;
}

/** The held-out score of the tree as it stood at earlier stages, and as it stands now. */
export function BeforeAndAfter({ shown, stages }: { shown: Shown; stages: Stage[] }) {
  const asked = useAnswer(() => ({ kind: "scores", spec: shown.spec, curves: false }));
  const scores = asked.latest;
  if (!scores) return <Waiting on={asked} />;
  return (
    <>
      <table class={asked.pending ? "prune-scores stale" : "prune-scores"} aria-live="polite">
        <caption>{t("prune-measure", { sense: senseOf(shown.tree.task) })}</caption>
        <tbody>
          {stages.map((stage) => (
            <Earlier key={stage.name} shown={shown} {...stage} />
          ))}
          <tr>
            <th scope="row">{t("prune-now", { leaves: shown.tree.leafCount })}</th>
            <td>{say(scores.overall.text)}</td>
          </tr>
        </tbody>
      </table>
      {scores.notes.map(say).map((note) => (
        <p key={note} class="caution">
          {note}
        </p>
      ))}
    </>
  );
}

function Earlier({ shown, name, hand }: Stage & { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "scores", spec: { ...shown.spec, hand }, curves: false }));
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{say(asked.value?.overall.text ?? "…")}</td>
    </tr>
  );
}
