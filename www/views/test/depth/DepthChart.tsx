import "./depth.css";
import { setOption } from "../../../state/actions.ts";
import { optionValue } from "../../../state/catalog.ts";
import { useCurves } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { ScoreCurve } from "../../../ui/ScoreCurve.tsx";
import { Term } from "../../../ui/Term.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

export function DepthChart({ shown }: { shown: Shown }) {
  const { asked, curves, task } = useCurves(shown);
  const chosen = optionValue("max-depth");
  const heading = (
    <h2>
      Is deeper better? <span class="muted">{task === "regress" && "error: lower is better"}</span>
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
          "No rows are held out, and on its own training rows a deeper tree always looks better."
        ) : (
          <>
            <span class="depth-ring" /> Depth {simplestDepth}: the smallest tree within one{" "}
            <Term name="standard error" /> of the best. A score picked here <Term name="picked score">flatters</Term>.
          </>
        )}
      </p>
    </div>
  );
}
