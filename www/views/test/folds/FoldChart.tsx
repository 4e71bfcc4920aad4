import "./folds.css";
import { list, message, say, t } from "../../../../locales/say.ts";
import type { ScoresView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { curveShowing } from "../../../state/curves.ts";
import { isUnfinished, method, perRound } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { isHandMade } from "../../../state/myTrees.ts";
import { plannedRounds } from "../../../state/rounds.ts";
import { update } from "../../../state/store.ts";
import { MAIN, specOf, type Work } from "../../../state/work.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { heldOutScore } from "../../../ui/scores.ts";
import { Term } from "../../../ui/Term.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { FoldBars } from "./FoldBars.tsx";

interface Props {
  shown: Shown;
  /** With the spread, the rows that each fold held out, and a button for each fold's tree. */
  inFull?: boolean;
}

export const FoldsInFull = ({ shown }: Props) => <FoldChart shown={shown} inFull />;

export function FoldChart({ shown, inFull }: Props) {
  const { work } = shown;
  const asked = useAnswer(() => ({ kind: "scores", spec: specOf(work, MAIN), curves: curveShowing.value }));
  const scores = asked.latest;
  if (!scores || asked.progress) {
    return (
      <>
        <h2>{t("view-scores")}</h2>
        <div class="folds-empty">
          <Waiting on={asked} />
          {!asked.pending && !asked.problem && <p class="muted">{t("folds-untested")}</p>}
        </div>
      </>
    );
  }
  return (
    <div class={asked.pending ? "folds stale" : "folds"}>
      <Heading scores={scores} shown={shown} />
      {inFull && scores.spread && (
        <p class="muted">
          <Rich
            message={message("folds-spread", { task: shown.table.task, spread: scores.spread })}
            parts={{ spread: (words) => <Term name="spread">{words}</Term> }}
          />
        </p>
      )}
      <FoldBars scores={scores} task={shown.table.task} opened={work.fold} inFull={inFull} />
      <p class="folds-baseline muted" title={say(scores.baselineName)}>
        <span class="dashes" />
        <Rich
          message={message("folds-baseline", { score: scores.baseline.text, guess: scores.baselineName })}
          parts={{ guess: (words) => <span class="ellipsis">{words}</span> }}
        />
      </p>
      <Notes scores={scores} work={work} />
    </div>
  );
}

/** A score that is not that of the tree on the page is set small, so that it is not taken for it. */
function Heading({ scores, shown: { work, table, tree } }: { scores: ScoresView; shown: Shown }) {
  const ignoresHand = work.testing.kind === "folds" && (work.hand.building || isHandMade(work));
  const isOnItsWay = isUnfinished.value || (work.testing.kind === "folds" && work.hand.judged !== undefined);
  const other = ignoresHand ? "algorithm" : work.fold !== undefined ? "all-folds" : isOnItsWay && "finished";
  const whose =
    method.value && other !== "all-folds"
      ? t("members-count", { count: plannedRounds(tree), rounds: perRound.value > 1 })
      : t("folds-whose", { whose: other || "this" });
  return (
    <h2 class={other ? "of-other-tree" : undefined}>
      <span>
        <Rich message={heldOutScore(scores, table.task)} />
      </span>{" "}
      <small>{whose}</small>
    </h2>
  );
}

function Notes({ scores: { notes, twins }, work: { reading, testing } }: { scores: ScoresView; work: Work }) {
  if (notes.length === 0 && !twins) return null;
  // Counted rows are meant to repeat, and a second file's rows are not this table's to drop.
  const canDrop = twins && !reading.dropRepeats && reading.countColumn === undefined && testing.kind !== "file";
  return (
    <p class="folds-notes">
      {say(twins)}{" "}
      {canDrop && (
        <button type="button" class="link" onClick={() => update((draft) => (draft.reading.dropRepeats = true))}>
          {t("folds-drop-repeats")}
        </button>
      )}{" "}
      {say(list("sentences", notes))}
    </p>
  );
}
