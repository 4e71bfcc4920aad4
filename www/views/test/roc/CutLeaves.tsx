// The finished tree, with each leaf predicting as the cut-off tells it to.
import { useMemo } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Shown } from "../../../state/grow.ts";
import { methodOf } from "../../../state/work.ts";
import { TreeCanvas } from "../../../tree/TreeCanvas.tsx";
import { useCutOff } from "./cutOff.ts";

export function CutLeaves({ shown }: { shown: Shown }) {
  const spec = { ...shown.spec, cutOff: useCutOff(shown.tree) };
  const isEnsemble = methodOf(shown.work) !== undefined;
  const asked = useAnswer(() => (isEnsemble ? undefined : { kind: "tree", spec }));
  const kept = useKept(asked, { spec, of: shown });
  const cut = kept?.about.of === shown ? kept : undefined;
  const grown = useMemo(() => {
    if (!cut) return shown;
    // With the same outline it is the same tree to the camera, which then stays where it was put.
    const outline = { ...shown.tree.outline, tone: cut.value.outline.tone };
    return { ...shown, spec: cut.about.spec, tree: { ...cut.value, outline } };
  }, [shown, cut?.value]);
  const model = isEnsemble ? "ensemble" : shown.work.testing.kind === "folds" ? "folds" : "tree";
  return (
    <>
      <div class="stage-view">
        <TreeCanvas grown={grown} />
      </div>
      <p class="roc-caption">
        {t("roc-leaves", { model })} <span class="muted">{t("roc-only-here")}</span>
      </p>
    </>
  );
}
