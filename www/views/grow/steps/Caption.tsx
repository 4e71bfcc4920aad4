import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { message, say, t } from "../../../../locales/say.ts";
import type { Card, Running, Story } from "../../../engine/types.ts";
import { useCards } from "../../../state/cards.ts";
import { member, method, stepsAddMembers } from "../../../state/ensemble.ts";
import { sampleOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { isOwn, testHidden } from "../../../state/hand.ts";
import { preview } from "../../../state/pointers.ts";
import { selectedNode, step } from "../../../state/position.ts";
import { at, isSplit, shapeOf } from "../../../state/shape.ts";
import { setView, view } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { EnsembleScores, MemberStory } from "./MemberCaption.tsx";

interface Props {
  shown: Shown;
  /** Words for someone who has only just opened a sample. */
  welcome?: ComponentChildren;
}

/** What the step did, or what the chosen node does, and how the tree stands. */
export function Caption({ shown, welcome }: Props) {
  const { tree, work } = shown;
  const beat = useView((view) => view.beat);
  const showsRunning = useView((view) => !view.presenting || view.present.running);
  const now = step.value;
  const { nodeOfStep } = shapeOf(tree);
  // In Guess and in building, the page itself chooses the node that is next. The last step is then still the news.
  const takesTurns = useView((view) => view.guessing === true) || work.hand.building;
  const selected = selectedNode.value;
  const chosen = selected !== undefined && (!takesTurns || isSplit(tree, selected, now)) ? selected : undefined;
  // The cards of the steps on either side are fetched ahead.
  const cardOf = useCards(shown, [...nodeOfStep.subarray(Math.max(0, now - 1), now + 2), chosen ?? 0]);
  const storyAt = (which: number) => (which === 0 ? tree.opening : cardOf(at(nodeOfStep, which))?.story);
  const untouched = useView((view) => view.step === undefined) && tree.steps > 0;
  const running = untouched ? tree.finished : storyAt(now)?.running;
  const isNew = useView((view) => !view.lesson) && untouched && work.source.kind === "sample" && !method.value;
  const trying = useComputed(() => preview.value !== undefined).value;

  const words = () => {
    if (trying) return t("caption-trying");
    if (beat === "winner") return <Rich message={storyAt(now + 1)?.sentence} />;
    if (beat) return t("caption-which-question", { rows: tree.outline.rows[at(nodeOfStep, now + 1)] ?? 0 });
    if (chosen !== undefined && isSplit(tree, chosen, now)) return <Told story={cardOf(chosen)?.story} />;
    if (chosen !== undefined) return <Leaf card={cardOf(chosen)} waits={at(tree.outline.step, chosen) > 0} />;
    if (stepsAddMembers.value) return <MemberStory shown={shown} />;
    if (untouched) return <Summary shown={shown} />;
    return now === 0 ? <Rich message={tree.opening.sentence} /> : <Told story={storyAt(now)} />;
  };

  return (
    <div class="caption">
      <p class="story" role="status">
        {words()}
      </p>
      {showsRunning && (
        <p class="running">
          {stepsAddMembers.value ? (
            <EnsembleScores shown={shown} />
          ) : (
            running && <RunningLine shown={shown} running={running} />
          )}
          {isNew && welcome && <span class="welcome">{welcome}</span>}
        </p>
      )}
    </div>
  );
}

function Told({ story }: { story: Story | undefined }) {
  const offersWhy = useView((now) => now.place === "grow" && now.tab !== "why" && !now.presenting && !now.lesson);
  return (
    <>
      <Rich message={story?.sentence} /> <span class="muted">{say(story?.leaves)}</span>{" "}
      {story && offersWhy && (
        <button type="button" class="link" onClick={() => setView({ tab: "why" })}>
          {t("caption-why")}
        </button>
      )}
    </>
  );
}

function Leaf({ card, waits }: { card: Card | undefined; waits: boolean }) {
  if (!card) return null;
  const { rows, prediction, record } = card;
  return <Rich message={message(waits ? "caption-unsplit" : "caption-leaf", { rows, prediction, record })} />;
}

function Summary({ shown: { tree, work } }: Props) {
  const sample = sampleOf(work.source);
  const size = t("caption-size", { nodes: tree.nodeCount, depth: tree.depth });
  if (view.value.lesson) return <>{size}</>;
  return (
    <>
      {sample && sample.target === work.roles.target && <span class="about muted">{sample.about} </span>}
      {size} <Rich message={message("caption-press-start")} />
    </>
  );
}

function RunningLine({ shown: { tree, work }, running: { leaves, training, test } }: Props & { running: Running }) {
  const whose = work.fold !== undefined ? "fold" : isOwn(work) ? "own" : step.value < tree.steps ? "so-far" : "whole";
  return (
    <>
      <span>
        {method.value
          ? t("members-alone", { tree: member.value + 1, leaves })
          : t("caption-whose", { whose, fold: (work.fold ?? 0) + 1, leaves })}
      </span>
      <span>
        <Rich message={message("caption-training", { score: training })} />
      </span>
      {test && (
        <span>
          <Rich
            message={testHidden.value ? message("caption-test-hidden") : message("caption-test", { score: test })}
          />
        </span>
      )}
    </>
  );
}
