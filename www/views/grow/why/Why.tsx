import "./why.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import type { Choice, Explanation } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Shown } from "../../../state/grow.ts";
import { trailing } from "../../../state/trailing.ts";
import { useHeldFocus } from "../../../ui/useHeldFocus.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { explain, openingOf } from "./explain.ts";
import { NodeActions } from "./NodeActions.tsx";
import { Prefetch } from "./Prefetch.tsx";
import { Remarks } from "./Remarks.tsx";
import { RivalList } from "./RivalList.tsx";
import { Surrogates } from "./Surrogates.tsx";
import type { Subject } from "./subject.ts";
import { Trials } from "./Trials.tsx";

/** Why a node asks what it asks, and what any other question would do. */
export function Why({ shown }: { shown: Shown }) {
  const node = trailing.focusNode.value;
  const hidden = trailing.scoresHidden.value;
  const asked = useAnswer(
    () => ({ kind: "explain", spec: shown.spec, node }),
    (_, options) => explain(shown, node, options),
  );
  const kept = useKept(asked, { shown, node, hidden, step: trailing.step.value });
  const late = useLasting(asked.pending);
  const panel = useHeldFocus<HTMLDivElement>();
  // While the next explanation is on its way, a step costs the panel nothing.
  const explained = useMemo(
    () => kept && <Explained subject={kept.about} explanation={kept.value} />,
    [kept?.value, kept?.about.hidden, kept?.about.shown, kept?.about.step],
  );
  return (
    <div ref={panel} tabIndex={-1} class={late ? "why stale" : "why"}>
      <Waiting on={asked} />
      {explained}
      <Prefetch shown={shown} />
    </div>
  );
}

const MOMENT_MS = 150;

/** Whether this has been so for a moment. A fade that waits in CSS would repaint the panel twice on every step. */
function useLasting(isSo: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    if (!isSo) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), MOMENT_MS);
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && lasted;
}

interface PickedColumn {
  /** A pick ends with the next step, node or tree, each of which brings a new subject. */
  within: Subject;
  column: number;
  choice?: Choice;
}

function Explained({ subject, explanation }: { subject: Subject; explanation: Explanation }) {
  const { shown, node, hidden } = subject;
  const { rivals, remarks } = explanation;
  const [lastPick, setPick] = useState<PickedColumn>();
  const pick = lastPick?.within === subject ? lastPick : undefined;
  const isOpen = shown.work.hand.building && shown.tree.outline.step[node] === 0;

  const own = openingOf(explanation);
  const column = pick?.column ?? (hidden || isOpen ? undefined : own.column);
  const best = rivals.find((rival) => rival.column === column)?.choice;
  const start = hidden ? undefined : column === own.column ? own.choice : best;
  const choose = (column: number, choice?: Choice) => setPick({ within: subject, column, choice });
  // A drag leaves the list as it is.
  const list = useMemo(
    () => <RivalList subject={subject} explanation={explanation} column={column} onPick={choose} />,
    [subject, explanation, column],
  );

  return (
    <>
      {rivals.length > 0 && list}
      {!hidden && <Remarks remarks={remarks} />}
      {!hidden && explanation.surrogates && <Surrogates surrogates={explanation.surrogates} />}
      {column === undefined && rivals.length > 0 && <p class="muted prompt">{t("why-pick-column")}</p>}
      {column !== undefined && (
        <Trials
          subject={subject}
          explanation={explanation}
          column={column}
          choice={pick?.choice ?? start ?? undefined}
          picked={pick && (pick.choice ? "question" : "column")}
          onTry={(choice) => choose(column, choice)}
          onReset={() => setPick(undefined)}
        />
      )}
      <NodeActions subject={subject} canSplit={rivals.length > 0} />
    </>
  );
}
