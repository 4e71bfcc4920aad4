import "./depth.css";
import { message, t } from "../../../../locales/say.ts";
import { setOption } from "../../../state/actions.ts";
import { optionValue } from "../../../state/catalog.ts";
import { useCurves } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { ScoreCurve } from "../../../ui/ScoreCurve.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { TuneLink } from "../../../ui/TuneLink.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

export function DepthChart({ shown }: { shown: Shown }) {
  const { asked, curves, task } = useCurves(shown);
  const chosen = optionValue("max-depth");
  const remarks = [
    shown.work.fold !== undefined && t("depth-of-main-tree"),
    t("depth-sense", { sense: senseOf(task) }),
  ];
  const heading = (
    <h2>
      {t("view-depth")} <span class="muted">{remarks.filter(Boolean).join(" · ")}</span>
    </h2>
  );
  if (!curves || asked.progress) {
    return (
      <>
        {heading}
        <div class="depth-empty">
          <Waiting on={asked} />
        </div>
      </>
    );
  }
  const { depths, simplestDepth } = curves;
  return (
    <div class={asked.pending ? "depth stale" : "depth"}>
      {heading}
      <ScoreCurve
        points={depths}
        task={task}
        unit="depth"
        sizeOf={({ setting }) => setting}
        current={depths.findLastIndex(({ setting }) => chosen === "none" || setting <= Number(chosen))}
        ringed={depths.findIndex(({ setting }) => setting === simplestDepth)}
        onPick={({ setting }) => setOption("max-depth", String(setting))}
      />
      <p class="muted">
        {simplestDepth === undefined ? (
          t("depth-untested")
        ) : (
          <>
            <span class="depth-ring" /> <Rich message={message("depth-simplest", { depth: simplestDepth })} />{" "}
            <TuneLink option="max-depth" />
          </>
        )}
      </p>
    </div>
  );
}
