import "./folds.css";
import { useComputed } from "@preact/signals";
import { message, say, t } from "../../../../locales/say.ts";
import { freshSeed } from "../../../engine/client.ts";
import type { ScoresView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { curveShowing } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { step, stepCount } from "../../../state/position.ts";
import { update } from "../../../state/store.ts";
import { MAIN, specOf, type Work } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Rich } from "../../../ui/Rich.tsx";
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
  const { work } = shown;
  const asked = useAnswer(() => ({ kind: "scores", spec: specOf(work, MAIN), curves: curveShowing.value }));
  const scores = asked.latest;
  if (!scores || asked.progress) {
    return (
      <>
        <h2>{t("view-folds")}</h2>
        <div class="folds-empty">
          <Waiting on={asked} />
          {!asked.pending && !asked.problem && <p class="muted">{t("folds-untested")}</p>}
        </div>
      </>
    );
  }
  return (
    <div class="folds-frame">
      <div class={asked.pending ? "folds stale" : "folds"}>
        <Heading scores={scores} shown={shown} />
        <FoldBars scores={scores} task={shown.tree.task} opened={work.fold} />
        <div class="folds-small-print">
          <p class="folds-baseline muted" title={say(scores.baselineName)}>
            <span class="dashes" />
            <Rich
              message={message("folds-baseline", { score: scores.baseline.text, guess: scores.baselineName })}
              parts={{ guess: (words) => <span class="ellipsis">{words}</span> }}
            />
          </p>
          <Notes scores={scores} work={work} />
        </div>
        {"shuffle" in work.testing && (
          <Button small class="reshuffle" onClick={reshuffle}>
            {t("folds-reshuffle")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Heading({ scores, shown }: { scores: ScoresView; shown: Shown }) {
  const { task } = shown.tree;
  const isUnfinished = useComputed(() => step.value < stepCount.value).value;
  const whose = shown.work.fold === undefined ? isUnfinished && t("folds-of-finished-tree") : t("folds-of-all");
  return (
    <h2>
      <span>
        <Rich message={message("folds-heading", { task, measure: scores.measure })} />
      </span>{" "}
      <span>
        <strong>{say(scores.overall.text)}</strong>{" "}
        <span class="muted">{scores.spread && <Term name="spread">{say(scores.spread)}</Term>}</span>
        {whose && <small class="muted"> {whose}</small>}
      </span>
    </h2>
  );
}

function Notes({ scores: { notes, twins }, work: { reading, testing } }: { scores: ScoresView; work: Work }) {
  if (notes.length === 0 && !twins) return null;
  // Counted rows are meant to repeat, and a second file's rows are not this table's to drop.
  const canDrop = twins && !reading.dropRepeats && reading.countColumn === undefined && testing.kind !== "file";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <p class="folds-notes" tabIndex={0}>
      {say(twins)}{" "}
      {canDrop && (
        <button type="button" class="link" onClick={() => update((draft) => (draft.reading.dropRepeats = true))}>
          {t("folds-drop-repeats")}
        </button>
      )}{" "}
      {notes.map(say).join(" ")}
    </p>
  );
}
