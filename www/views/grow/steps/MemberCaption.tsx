// Under the tree of a member: what it learnt from, and how the ensemble stands.
import { message, t } from "../../../../locales/say.ts";
import type { Spec } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useNeedOfMembers } from "../../../state/ahead.ts";
import { ensembleView, member, perRound, rounds } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { goToStep } from "../../../state/position.ts";
import { useView } from "../../../state/useView.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { senseOf } from "../../../ui/scores.ts";

const storyOf = (spec: Spec) => ({ kind: "member", spec, start: 0, count: 0 }) as const;

export function MemberStory({ shown }: { shown: Shown }) {
  const story = useAnswer(() => storyOf(shown.spec)).latest?.story;
  useNeedOfMembers(storyOf);
  const offersSplits = useView((now) => !now.lesson) && shown.tree.steps > 0;
  if (useView((now) => now.place === "test")) return <>{t("members-dropping", { tree: member.value + 1 })}</>;
  return (
    <>
      <Rich message={story} />{" "}
      {story && offersSplits && (
        <button type="button" class="link" onClick={() => goToStep(0)}>
          {t("members-watch")}
        </button>
      )}
    </>
  );
}

export function EnsembleScores({ shown }: { shown: Shown }) {
  const { training, heldOut, outOfBag } = ensembleView.value?.points[rounds.value - 1] ?? {};
  if (!training) return null;
  const parts = [
    message("members-together", {
      size: message("members-count", { count: rounds.value, rounds: perRound.value > 1 }),
      sense: senseOf(shown.table.task),
    }),
    message("caption-training", { score: training.text }),
    outOfBag && message("members-out-of-bag", { score: outOfBag.text }),
    heldOut && message("caption-test", { score: heldOut.text }),
  ];
  return (
    <>
      {parts.map(
        (part, place) =>
          part && (
            <span key={place}>
              <Rich message={part} />
            </span>
          ),
      )}
    </>
  );
}
