// Reduced-error pruning, one verdict at a time.
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { update, work } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { figure } from "../../../ui/text.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { BeforeAndAfter } from "./BeforeAndAfter.tsx";
import { useMark } from "./useMark.ts";

const setVerdicts = (count: number) => update((draft) => (draft.hand.verdicts = count));

export function ByTestRows({ shown }: { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "verdict", spec: shown.spec }));
  const verdict = asked.latest;
  useMark(shown, asked.value?.node, asked.value?.prune ? "goes" : "stays");
  if (!verdict) return <Waiting on={asked} />;

  const { total, prune, sentence } = verdict;
  const done = Math.min(work.value.hand.verdicts, total);
  const { hand } = shown.work;
  return (
    <>
      <p class="muted prune-small">
        Reduced-error pruning goes from the bottom up. It replaces a branch by a leaf whenever the leaf does no worse on
        the test rows.
      </p>
      <div class="row">
        <Button look="primary" class="prune-next" disabled={done === total} onClick={() => setVerdicts(done + 1)}>
          {done === total ? "Done" : prune ? "Prune it" : "Keep it"}
        </Button>
        <Button disabled={done === 0} onClick={() => setVerdicts(done - 1)}>
          Take back
        </Button>
        <Button onClick={() => setVerdicts(done === total ? 0 : total)} disabled={total === 0}>
          {done === total ? "Start again" : "Judge all"}
        </Button>
      </div>
      <div class={asked.pending ? "prune-verdict stale" : "prune-verdict"} aria-live="polite">
        {done < total && (
          <h3>
            Branch {figure(done + 1)} of {figure(total)}
          </h3>
        )}
        <p>{total === 0 ? "The tree has no branch to judge." : sentence}</p>
      </div>
      <BeforeAndAfter
        shown={shown}
        stages={hand.verdicts > 0 ? [{ name: "Before pruning", hand: { ...hand, verdicts: 0 } }] : []}
      />
    </>
  );
}
