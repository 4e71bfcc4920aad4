import "./folds.css";
import { useComputed } from "@preact/signals";
import { freshSeed } from "../../../engine/client.ts";
import type { ScoresView, Task } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { curveShowing } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { step, stepCount } from "../../../state/position.ts";
import { update } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Term } from "../../../ui/Term.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { FoldBars } from "./FoldBars.tsx";

async function reshuffle(): Promise<void> {
  const seed = await freshSeed();
  await update((draft) => {
    draft.seed = seed;
    if ("shuffle" in draft.testing) draft.testing.shuffle = true;
  });
}

export function FoldChart({ shown }: { shown: Shown }) {
  const { spec, work } = shown;
  const asked = useAnswer(() => ({ kind: "scores", spec: { ...spec, fold: undefined }, curves: curveShowing.value }));
  const scores = asked.latest;
  if (!scores || asked.progress) {
    return (
      <>
        <h2>Test scores</h2>
        <div class="folds-empty">
          <Waiting on={asked} />
          {!asked.pending && !asked.problem && (
            <p class="muted">No rows are held out, so the tree is not tested. Choose what to test on, above.</p>
          )}
        </div>
      </>
    );
  }
  return (
    <div class="folds-frame">
      <div class={asked.pending ? "folds stale" : "folds"}>
        <Heading scores={scores} task={shown.tree.task} />
        <FoldBars scores={scores} task={shown.tree.task} opened={work.fold} />
        <div class="folds-small-print">
          <p class="folds-baseline muted" title={scores.baselineName}>
            <span class="dashes" />
            {scores.baseline.text} by <span class="ellipsis">{scores.baselineName}</span>
          </p>
          {scores.notes.length > 0 && <Notes notes={scores.notes} />}
        </div>
        {"shuffle" in work.testing && (
          <Button small class="reshuffle" onClick={reshuffle}>
            Reshuffle
          </Button>
        )}
      </div>
    </div>
  );
}

function Heading({ scores, task }: { scores: ScoresView; task: Task }) {
  const isUnfinished = useComputed(() => step.value < stepCount.value).value;
  return (
    <h2>
      <span>
        <Term name="held out">Held-out</Term>{" "}
        <Term name={task === "regress" ? "rmse" : "accuracy"}>{scores.measure}</Term>
      </span>{" "}
      <span>
        <strong>{scores.overall.text}</strong>{" "}
        <span class="muted">{scores.spread && <Term name="spread">{scores.spread}</Term>}</span>
        {isUnfinished && <small class="muted"> finished tree</small>}
      </span>
    </h2>
  );
}

function Notes({ notes }: { notes: string[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <p class="folds-notes" tabIndex={0}>
      {notes.join(" ")}
    </p>
  );
}
