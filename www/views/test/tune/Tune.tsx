// A setting is chosen on some rows, and the tree is tested on others.
import "./tune.css";
import { exact, message, say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { setOption } from "../../../state/actions.ts";
import { catalog, optionValue } from "../../../state/catalog.ts";
import type { Shown } from "../../../state/grow.ts";
import { asLink } from "../../../ui/link.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { RowSets } from "./RowSets.tsx";
import { TriedCurve } from "./TriedCurve.tsx";
import { TunedOption, ValidateOn } from "./TuneControls.tsx";

export function Tune({ shown }: { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "tuning", spec: shown.spec }));
  const [{ settings, testing, fold }, tuning] = [shown.work, asked.latest];
  const option = catalog.value?.options.find(({ name }) => name === settings.tune)?.label;
  const best = tuning?.tried[tuning.chosen];
  const depthBinds = settings.tune !== "max-depth" && String(shown.tree.depth) === optionValue("max-depth");
  return (
    <div class="stack tune">
      <p class="tune-sentence">
        <Rich message={message("tune-sentence")} parts={{ option: <TunedOption />, rows: <ValidateOn /> }} />
      </p>
      {!option && <p>{t("tune-why")}</p>}
      <Waiting on={asked} />
      {tuning && (
        <div class={asked.pending ? "stack stale" : "stack"}>
          <RowSets sets={tuning.sets} perFold={testing.kind === "folds" && fold === undefined} />
          {option && best && (
            <>
              <h3 aria-live="polite">
                <Rich
                  message={message("tune-chosen", {
                    option,
                    value: exact(best.value),
                    score: best.score.text,
                    sense: senseOf(shown.table.task),
                  })}
                />
              </h3>
              <TriedCurve tuning={tuning} task={shown.table.task} option={say(option)} />
            </>
          )}
        </div>
      )}
      {option && settings.tune !== "trees" && depthBinds && (
        <p>{asLink(() => setOption("max-depth", "none"))(t("prune-grow-fully"))}</p>
      )}
    </div>
  );
}
