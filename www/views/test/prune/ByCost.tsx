// Cost-complexity pruning: a slider along the path from the whole tree to the root alone.
import { message, say, t } from "../../../../locales/say.ts";
import type { CurvePoint } from "../../../engine/types.ts";
import { setOption } from "../../../state/actions.ts";
import { optionValue } from "../../../state/catalog.ts";
import { useCurves } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { nodeAt } from "../../../state/shape.ts";
import { Arithmetic } from "../../../ui/Arithmetic.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { ScoreCurve, scoresInWords } from "../../../ui/ScoreCurve.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { TuneLink } from "../../../ui/TuneLink.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { useMark } from "./useMark.ts";

const pruneTo = (point: CurvePoint | undefined, gesture?: string) =>
  point && setOption("ccp-alpha", String(point.setting), gesture);

export function ByCost({ shown }: { shown: Shown }) {
  const { asked, curves, task } = useCurves(shown);
  const { hand, fold, testing } = shown.work;
  const next = hand.building || fold !== undefined ? undefined : asked.value?.weakest;
  useMark(shown, next && nodeAt(shown.tree, next.path), t("prune-mark-next"));
  if (!curves) return <Waiting on={asked} />;

  const points = curves.pruning.toReversed();
  const alpha = Number(optionValue("ccp-alpha"));
  // The slider follows the work at once, before the engine has answered.
  const exact = points.findIndex(({ setting }) => setting === alpha);
  const place = exact >= 0 ? exact : points.length - 1 - curves.prunedTo;
  const point = points[place] as CurvePoint;
  const leaves = t("leaves", { count: point.leaves });
  const { weakest } = curves;

  return (
    <>
      <h3 aria-live="polite">
        {leaves}{" "}
        <span class="muted">· {t("prune-scores", { sense: senseOf(task), scores: scoresInWords(point) })}</span>
      </h3>
      <div class={asked.pending ? "prune-curve stale" : "prune-curve"}>
        <ScoreCurve
          points={points}
          task={task}
          unit="leaves"
          sizeOf={({ leaves }) => leaves}
          current={place}
          onPick={pruneTo}
        />
      </div>
      <div class="row prune-slider">
        <Button small disabled={place === 0} onClick={() => pruneTo(points[place - 1])}>
          {t("prune-less")}
        </Button>
        <input
          type="range"
          aria-label={t("prune-slider")}
          aria-valuetext={leaves}
          max={points.length - 1}
          value={place}
          disabled={points.length < 2}
          onInput={(event) => pruneTo(points[event.currentTarget.valueAsNumber], "prune")}
        />
        <Button small disabled={place === points.length - 1} onClick={() => pruneTo(points[place + 1])}>
          {t("prune-more")}
        </Button>
      </div>
      <Waiting on={asked} />
      <div class={asked.pending ? "stack stale" : "stack"}>
        <p>{weakest ? say(weakest.sentence) : t("prune-only-root")}</p>
        {weakest && <Arithmetic lines={weakest.arithmetic} />}
      </div>
      <p class="muted prune-small">
        <Rich message={message("prune-least-alpha")} /> {testing.kind === "folds" && `${t("prune-folds-differ")} `}
        <Rich message={message("prune-flatters")} /> <TuneLink option="ccp-alpha" />
      </p>
      <p class="prune-small">
        {optionValue("max-depth") !== "none" && (
          <button type="button" class="link" onClick={() => setOption("max-depth", "none")}>
            {t("prune-grow-fully")}
          </button>
        )}
      </p>
    </>
  );
}
