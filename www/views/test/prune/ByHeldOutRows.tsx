// Reduced-error pruning, or stopping early, one verdict at a time.
import { say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { update, work } from "../../../state/store.ts";
import type { Work } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Check } from "../../../ui/fields.tsx";
import { Segments } from "../../../ui/Segments.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { BeforeAndAfter } from "./BeforeAndAfter.tsx";
import { useMark } from "./useMark.ts";

const setVerdicts = (count: number) => update((draft) => (draft.hand.verdicts = count));
const startAgain = (rule: Partial<Work["hand"]>) => update((draft) => Object.assign(draft.hand, rule, { verdicts: 0 }));

export function ByHeldOutRows({ shown }: { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "verdict", spec: shown.spec }));
  const verdict = asked.latest;
  useMark(shown, asked.value?.node, asked.value?.prune ? t("prune-mark-goes") : t("prune-mark-stays"));
  if (!verdict) return <Waiting on={asked} />;

  const { total, prune, sentence } = verdict;
  const done = Math.min(work.value.hand.verdicts, total);
  const { hand } = shown.work;
  const { stopsEarly, keepsTies = false } = work.value.hand;
  return (
    <>
      <Segments
        label={t("prune-direction")}
        value={stopsEarly ? "early" : "late"}
        labels={{ late: t("prune-after-growth"), early: t("prune-while-growing") }}
        onChange={(when) => startAgain({ stopsEarly: when === "early" })}
      />
      <p class="muted prune-small">{t(stopsEarly ? "prune-stops-early" : "prune-reduced-error")}</p>
      <Check checked={keepsTies} onChange={(keepsTies) => startAgain({ keepsTies })}>
        {t("prune-keeps-ties")}
      </Check>
      <div class="row">
        <Button look="primary" class="prune-next" disabled={done === total} onClick={() => setVerdicts(done + 1)}>
          {done === total ? t("prune-done") : prune ? t("prune-it") : t("prune-keep-it")}
        </Button>
        <Button disabled={done === 0} onClick={() => setVerdicts(done - 1)}>
          {t("prune-take-back")}
        </Button>
        <Button onClick={() => setVerdicts(done === total ? 0 : total)} disabled={total === 0}>
          {done === total ? t("prune-start-again") : t("prune-judge-all")}
        </Button>
      </div>
      <div class={asked.pending ? "prune-verdict stale" : "prune-verdict"} aria-live="polite">
        {done < total && <h3>{t("prune-branch", { branch: done + 1, branches: total })}</h3>}
        <p>{total === 0 ? t("prune-no-branch") : say(sentence)}</p>
      </div>
      <BeforeAndAfter
        shown={shown}
        stages={hand.verdicts > 0 ? [{ name: t("prune-before-verdicts"), hand: { ...hand, verdicts: 0 } }] : []}
      />
    </>
  );
}
