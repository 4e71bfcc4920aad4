import { useAnswer } from "../../../engine/useAnswer.ts";
import { type ClassGuess, isChosenByHand } from "../../../state/guess.ts";

/** How the class's pick ranked. */
export function Verdict({ guess: { shown, node, column, tried } }: { guess: ClassGuess }) {
  const explanation = useAnswer(() => ({ kind: "explain", spec: shown.spec, node })).value;
  const rivals = explanation?.rivals ?? [];
  const place = rivals.findIndex((rival) => rival.column === column);
  const [winner, picked] = [rivals[0], rivals[place]];
  if (!explanation || !winner || !picked) return <p class="spacer" />;

  const nameOf = (column: number) => shown.table.columns[column]?.name.slice(0, 200);
  const { asked } = explanation;
  if (isChosenByHand(shown, node) && asked && "column" in asked) {
    return <p class="spacer">This split on {nameOf(asked.column)} was chosen by hand.</p>;
  }
  const withScore = ({ score }: { score: string }) =>
    shown.work.wording.countsOnly ? "" : ` (${explanation.scoreName} ${score})`;
  const best = `${nameOf(winner.column)} ${winner.condition}${withScore(winner)}`;
  return (
    <p class="spacer">
      {picked.wins && <strong>✓ Right column! </strong>}
      {picked.ties && <strong>✓ As good: {nameOf(column)} ties. </strong>}
      {!picked.wins && !picked.ties && (
        <>
          <strong>Not this time.</strong> {nameOf(column)} is number {place + 1} of {rivals.length}
          {withScore(picked)}.{" "}
        </>
      )}
      {tried && `You tried ${tried.question} (${tried.scoreText}). `}
      The winner is {best}.
    </p>
  );
}
