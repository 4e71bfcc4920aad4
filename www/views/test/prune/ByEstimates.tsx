// C4.5's pessimistic pruning, one judgement at a time.
import "./estimates.css";
import { useEffect } from "preact/hooks";
import { exact, say, t } from "../../../../locales/say.ts";
import type { JudgementView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { optionValue } from "../../../state/catalog.ts";
import type { Shown } from "../../../state/grow.ts";
import { holdPruning, work } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { clip, keepingSigns } from "../../../ui/text.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { useMark } from "./useMark.ts";

export const prunesByEstimates = ({ tree }: Shown) =>
  tree.settings.some(({ name, value }) => name === "confidence" && value !== "none");

const RULINGS = {
  keep: { action: "prune-keep-it", mark: "prune-mark-stays" },
  prune: { action: "prune-it", mark: "prune-mark-goes" },
  raise: { action: "estimates-raise", mark: "estimates-mark-raise" },
} as const;

export function ByEstimates({ shown }: { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "pessimistic", spec: shown.spec }));
  const marked = asked.value?.next;
  useMark(shown, marked?.node, t(RULINGS[marked?.ruling ?? "keep"].mark));
  // No other view should be left with a tree that is half pruned.
  useEffect(() => () => holdPruning(undefined), []);
  if (!asked.latest) return <Waiting on={asked} />;

  const { total, next } = asked.latest;
  const done = Math.min(work.value.hand.judged ?? total, total);
  const goTo = (count: number) => holdPruning(count < total ? count : undefined);
  return (
    <>
      <div class="row">
        <Button
          look="primary"
          class="prune-next"
          disabled={total === 0}
          onClick={() => goTo(done < total ? done + 1 : 0)}
        >
          {done < total ? t(RULINGS[next?.ruling ?? "keep"].action) : t("estimates-replay")}
        </Button>
        <Button disabled={done === 0} onClick={() => goTo(done - 1)}>
          {t("prune-take-back")}
        </Button>
        <Button disabled={done === total} onClick={() => goTo(total)}>
          {t("prune-judge-all")}
        </Button>
      </div>
      <div class={asked.pending ? "stack stale" : "stack"} aria-live="polite">
        {next ? (
          <Judgement judgement={next} step={done + 1} steps={total} />
        ) : (
          <p>
            {total === 0 ? t("prune-no-branch") : t("estimates-done", { steps: total, leaves: shown.tree.leafCount })}
          </p>
        )}
      </div>
      <p class="muted prune-small">{t("estimates-about", { confidence: exact(optionValue("confidence")) })}</p>
    </>
  );
}

function Judgement({ judgement, step, steps }: { judgement: JudgementView; step: number; steps: number }) {
  const { question, forms, ruling, sentence } = judgement;
  return (
    <>
      <h3 class="wraps">{t("estimates-step", { step, steps, question: clip(say(question)) })}</h3>
      <p class="prune-small">{say(sentence)}</p>
      <table class="estimates">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("estimates-mistakes")}</th>
            <th scope="col">{t("estimates-estimate")}</th>
          </tr>
        </thead>
        {forms.map((form) => (
          <tbody key={form.ruling} class={form.ruling === ruling ? "chosen" : undefined}>
            {[form, ...form.leaves].map(({ name, mistakes, estimate }, place) => (
              <tr key={place} class={place > 0 ? "muted" : undefined}>
                <th scope="row">{keepingSigns(clip(say(name), 120))}</th>
                <td>{say(mistakes)}</td>
                <td>{say(estimate)}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </>
  );
}
