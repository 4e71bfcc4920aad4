// The strip of members above the tree, and what became of those that are not there.
import "./members.css";
import { say, t } from "../../../../locales/say.ts";
import { useMembersAhead, useNeedOfMembers } from "../../../state/ahead.ts";
import {
  ensemble,
  ensembleView,
  leaveSplits,
  openMember,
  resumeEnsemble,
  stopEnsemble,
} from "../../../state/ensemble.ts";
import { dotsOf } from "../../../state/grow.ts";
import { lessonAsks, splitsHidden } from "../../../state/guess.ts";
import { look } from "../../../state/look.ts";
import { trailing } from "../../../state/trailing.ts";
import { useView } from "../../../state/useView.ts";
import { wholeSpecOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Strip } from "../../../ui/Strip.tsx";
import { ProgressBar } from "../../../ui/Waiting.tsx";

export function Members() {
  const shown = trailing.shown.value;
  const arrived = ensembleView.value;
  const axes = useView((now) => now.axes);
  const stepsSplits = useView((now) => now.step !== undefined);
  useMembersAhead(shown);
  useNeedOfMembers((spec) => (look.peek() === "dots" ? dotsOf(spec) : undefined));
  if (!arrived || !shown) return null;
  const added = trailing.rounds.value * arrived.perRound;
  return (
    <div class="members">
      <Strip
        spec={wholeSpecOf(shown.work)}
        task={shown.table.task}
        axes={axes}
        arrived={arrived.members.length}
        count={added}
        chosen={trailing.member.value}
        hidesChosen={splitsHidden.value}
        onChoose={openMember}
      />
      {stepsSplits && (
        <Button small disabled={lessonAsks.value} onClick={leaveSplits}>
          {t("members-leave-splits")}
        </Button>
      )}
      <Growth />
      {arrived.ending && added === arrived.members.length && <p class="muted">{say(arrived.ending)}</p>}
    </div>
  );
}

function Growth() {
  const { progress, problem } = ensemble.value ?? {};
  if (progress) return <ProgressBar progress={progress} onCancel={stopEnsemble} />;
  if (!problem) return null;
  return (
    <div class="waiting">
      <span role="alert">{problem}</span>
      <Button small onClick={resumeEnsemble}>
        {t("ui-try-again")}
      </Button>
    </div>
  );
}
