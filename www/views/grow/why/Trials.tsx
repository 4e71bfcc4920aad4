import { useLayoutEffect } from "preact/hooks";
import type { Choice, Explanation, SweepView, TrialView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import { preview, previewOf } from "../../../state/pointers.ts";
import { shown as onPage } from "../../../state/store.ts";
import { askWithDots } from "../../../tree/dots/useDots.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Answers } from "./Answers.tsx";
import { Categories } from "./Categories.tsx";
import { Outcome } from "./Outcome.tsx";
import { Remarks } from "./Remarks.tsx";
import { Sums } from "./Sums.tsx";
import { Sweep } from "./Sweep.tsx";
import { type Subject, sameChoice } from "./subject.ts";

interface Props {
  subject: Subject;
  explanation: Explanation;
  column: number;
  /** Without one, a question that gives nothing away is tried. */
  choice: Choice | undefined;
  /** What someone has picked, if anything. */
  picked: "column" | "question" | undefined;
  onTry: (choice: Choice) => void;
  onReset: () => void;
}

/** Tries one column's questions on a node. */
export function Trials({ subject, explanation, column, choice: given, picked, onTry, onReset }: Props) {
  const { shown, node, hidden } = subject;
  const { spec } = shown;
  const swept = useAnswer(() => ({ kind: "sweep", spec, node, column }));
  const best = explanation.rivals.find((rival) => rival.column === column)?.choice ?? undefined;
  const choice = given ?? (hidden && swept.value ? plainChoice(swept.value, column, best) : undefined);
  const tried = useAnswer(() => choice && { kind: "trial", spec, node, choice }, picked ? askWithDots : undefined);
  const sweep = useKept(swept, { subject, column, choice });

  // During a drag each answer is a moment behind the next request, and still the best there is to show.
  const last = useKept(tried, { explanation, column, hidden });
  const isCurrent = last?.about.explanation === explanation && last.about.column === column;
  const trial = isCurrent ? tried.latest : last?.about.hidden === hidden ? last.value : undefined;
  // A drag over the node's own threshold stays a trial, so that the branches below do not flash back.
  const isTrying = picked === "question" || (picked && (hidden || !sameChoice(choice, explanation.asked)));
  usePreview(subject, isCurrent && isTrying ? trial : undefined);

  const picture = sweep?.about.subject.hidden === hidden && sweep && { ...sweep.about, onTry };
  return (
    <>
      <Waiting on={swept} />
      {picture && sweep.value.kind === "number" && <Sweep {...picture} sweep={sweep.value} trial={trial} />}
      {picture && sweep.value.kind === "category" && <Categories {...picture} categories={sweep.value.categories} />}
      {picture && sweep.value.kind === "answers" && <Answers {...picture} answers={sweep.value.categories} />}
      <Waiting on={tried} />
      {trial && (
        <Outcome
          subject={subject}
          explanation={explanation}
          trial={trial}
          choice={isCurrent ? choice : undefined}
          onReset={isTrying ? onReset : undefined}
        />
      )}
      {trial && !hidden && <Sums trial={trial} />}
      {!hidden && (
        <Remarks
          remarks={[...(trial?.remarks ?? []), ...(sweep?.value.kind === "number" ? sweep.value.remarks : [])]}
        />
      )}
    </>
  );
}

/** The middle threshold, the first answer, or the first category against the others. */
function plainChoice(sweep: SweepView, column: number, best: Choice | undefined): Choice | undefined {
  if (sweep.kind === "number") return sweep.cuts[sweep.cuts.length >> 1]?.choice ?? best;
  const [first, second] = sweep.categories;
  if (sweep.kind === "answers") return first && { kind: "is", column, category: first.code };
  if (!first || !second) return undefined;
  return best?.kind === "branches" ? best : { kind: "subset", column, categories: [first.code] };
}

/** Has the tree draw a trial's children in place of the node's own. */
function usePreview({ shown, node }: Subject, trial: TrialView | undefined): void {
  useLayoutEffect(() => {
    if (!trial || shown !== onPage.peek()) return;
    preview.value = previewOf(node, trial);
    return () => {
      preview.value = undefined;
    };
  }, [trial]);
}
