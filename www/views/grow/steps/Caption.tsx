import { useComputed } from "@preact/signals";
import { message, say, t } from "../../../../locales/say.ts";
import type { Running } from "../../../engine/types.ts";
import { useCards } from "../../../state/cards.ts";
import { sampleOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { testHidden } from "../../../state/hand.ts";
import { preview } from "../../../state/pointers.ts";
import { step } from "../../../state/position.ts";
import { at, shapeOf } from "../../../state/shape.ts";
import { view } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { Rich } from "../../../ui/Rich.tsx";

/** What the step did, and how the tree stands after it. */
export function Caption({ shown }: { shown: Shown }) {
  const { tree } = shown;
  const beat = useView((view) => view.beat);
  const showsRunning = useView((view) => !view.presenting || view.present.running);
  const now = step.value;
  const { nodeOfStep } = shapeOf(tree);
  // The cards of the steps on either side are fetched ahead.
  const cardOf = useCards(shown, [...nodeOfStep.subarray(Math.max(0, now - 1), now + 2)]);
  const storyAt = (which: number) => (which === 0 ? tree.opening : cardOf(at(nodeOfStep, which))?.story);
  const story = storyAt(now);
  const untouched = useView((view) => view.step === undefined) && tree.steps > 0;
  const running = untouched ? tree.finished : story?.running;

  const trying = useComputed(() => preview.value !== undefined).value;

  const words = () => {
    if (trying) return t("caption-trying");
    if (untouched) return <Summary shown={shown} />;
    if (beat === "winner") return <Rich message={storyAt(now + 1)?.sentence} />;
    if (beat) return t("caption-which-question", { rows: tree.outline.rows[at(nodeOfStep, now + 1)] ?? 0 });
    return (
      <>
        <Rich message={story?.sentence} /> <span class="muted">{say(story?.leaves)}</span>
      </>
    );
  };

  return (
    <div class="caption">
      <p class={untouched ? "story summary" : "story"} role="status">
        {words()}
      </p>
      {showsRunning && <p class="running">{running && <RunningLine {...running} />}</p>}
    </div>
  );
}

function Summary({ shown: { tree, work } }: { shown: Shown }) {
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

function RunningLine({ leaves, training, test }: Running) {
  return (
    <>
      <span>{say(leaves)}</span>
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
