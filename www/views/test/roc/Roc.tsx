import "./roc.css";
import { message, say, t } from "../../../../locales/say.ts";
import type { RocView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Shown } from "../../../state/grow.ts";
import { setView } from "../../../state/store.ts";
import { MAIN, specOf } from "../../../state/work.ts";
import { Select } from "../../../ui/fields.tsx";
import { countOf, Matrix, sum } from "../../../ui/Matrix.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { clip } from "../../../ui/text.ts";
import { Untested } from "../../../ui/Untested.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Curve } from "./Curve.tsx";
import { useCutOff } from "./cutOff.ts";

export function Roc({ shown }: { shown: Shown }) {
  const cutOff = useCutOff(shown.tree);
  const asked = useAnswer(() => ({ kind: "roc", spec: { ...specOf(shown.work, MAIN), cutOff } }));
  const kept = useKept(asked, cutOff.positive);
  if (shown.work.testing.kind === "none") return <Untested />;
  if (kept?.value && !asked.progress) return <AtCutOff roc={kept.value} positive={kept.about} value={cutOff.value} />;
  return asked.pending || asked.problem ? <Waiting on={asked} /> : <p>{t("roc-needs-both")}</p>;
}

function AtCutOff({ roc, positive, value }: { roc: RocView; positive: number; value: number }) {
  const { mistakes } = roc;
  if (mistakes.kind !== "classes") return null;
  const { classes, matrix, recall } = mistakes;
  const nameOf = (index: number) => clip(classes[index] ?? "", 40);
  const recalled = (index: number) => ({
    share: recall[index]?.text ?? "",
    count: matrix[index]?.[index] ?? 0,
    rows: sum(matrix[index] ?? []),
    class: nameOf(index),
  });
  const positiveClass = (
    <Select
      label={t("roc-positive")}
      value={String(positive)}
      options={[0, 1].map((index) => ({ value: String(index), label: nameOf(index) }))}
      onChange={(index) => setView({ positive: index === "0" ? 0 : 1, cutOff: undefined })}
    />
  );
  const slider = (
    <span class="roc-slider">
      <input
        type="range"
        aria-label={t("roc-cut-off")}
        aria-valuetext={say(roc.cutOff)}
        value={Math.round(value * 100)}
        onInput={({ currentTarget }) => setView({ cutOff: currentTarget.valueAsNumber / 100 })}
      />
      <strong>{say(roc.cutOff)}</strong>
    </span>
  );
  return (
    <div class="roc">
      <p class="roc-rule">
        <Rich message={message("roc-rule")} parts={{ class: positiveClass, slider }} />
      </p>
      <Curve roc={roc} onPick={(cutOff) => setView({ cutOff })} />
      <div role="status">
        <p>
          <Rich message={message("roc-sensitivity", recalled(positive))} />
        </p>
        <p>
          <Rich message={message("roc-specificity", recalled(1 - positive))} />
        </p>
      </div>
      <h3>{countOf(mistakes)}</h3>
      <Matrix view={mistakes} />
      {roc.note && <p class="muted">{say(roc.note)}</p>}
    </div>
  );
}
