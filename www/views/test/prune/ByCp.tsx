// rpart's cp table: a line for each tree that a value of cp gives.
import "./cp-table.css";
import { useState } from "preact/hooks";
import { message, say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { setOption } from "../../../state/actions.ts";
import type { Shown } from "../../../state/grow.ts";
import { MAIN, specOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { TuneLink } from "../../../ui/TuneLink.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

/** rpart's own. */
const USUAL_CP = 0.01;

/** The tree's `cp`, if it has one. */
export function cpOf({ tree }: Shown): number | undefined {
  const cp = Number(tree.settings.find(({ name }) => name === "cp")?.value);
  return Number.isNaN(cp) ? undefined : cp;
}

export function ByCp({ shown }: { shown: Shown }) {
  // Pruning takes no line away, so that there is a way back.
  const [lowest, setLowest] = useState(USUAL_CP);
  const least = Math.min(lowest, cpOf(shown) ?? lowest);
  const asked = useAnswer(() => ({ kind: "cp-table", spec: specOf(shown.work, MAIN), least }));
  const table = asked.latest;
  if (!table) return <Waiting on={asked} />;

  const { lines, current, simplest, total, caveat } = table;
  const isTested = lines.some(({ heldOut }) => heldOut);
  const pruneTo = (setting: number) => {
    setLowest(least);
    setOption("cp", String(setting));
  };
  return (
    <>
      <table class={asked.pending ? "cp-table stale" : "cp-table"} aria-label={t("cp-table")}>
        <thead>
          <tr>
            <th scope="col">{t("cp-column-cp")}</th>
            <th scope="col">{t("cp-column-splits")}</th>
            <th scope="col">{t("cp-column-training")}</th>
            {isTested && <th scope="col">{t("cp-column-held-out")}</th>}
            {isTested && <th scope="col">{t("cp-column-score", { sense: senseOf(shown.tree.task) })}</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ setting, cp, splits, training, heldOut, score }, place) => (
            <tr key={splits} class={place === current ? "current" : undefined}>
              <th scope="row">
                <button
                  type="button"
                  title={t("cp-prune-to", { splits })}
                  aria-pressed={place === current}
                  onClick={() => pruneTo(setting)}
                >
                  {say(cp)}
                </button>
              </th>
              <td>{say(splits)}</td>
              <td>{say(training)}</td>
              {isTested && (
                <td>
                  {place === simplest && "★ "}
                  {say(heldOut ?? "–")}
                </td>
              )}
              {isTested && <td>{say(score?.text ?? "–")}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <Waiting on={asked} />
      {caveat && <p class="caution">{say(caveat)}</p>}
      {simplest != null && <p class="prune-small">★ {t("cp-simplest")}</p>}
      {lines.length < total && <p class="muted prune-small">{t("cp-some-lines", { shown: lines.length, total })}</p>}
      {least > 0 && (
        <div class="row">
          <Button small onClick={() => setLowest(least > 0.001 ? 0.001 : 0)}>
            {t("cp-lower")}
          </Button>
        </div>
      )}
      <p class="muted prune-small">
        {t("cp-about")}{" "}
        {isTested && (
          <>
            <Rich message={message("prune-flatters")} /> <TuneLink option="cp" />
          </>
        )}
      </p>
    </>
  );
}
