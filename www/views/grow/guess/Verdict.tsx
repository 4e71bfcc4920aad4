import { message, t } from "../../../../locales/say.ts";
import type { Rival } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { type ClassGuess, isChosenByHand } from "../../../state/guess.ts";
import { shortName } from "../../../ui/names.ts";
import { Rich } from "../../../ui/Rich.tsx";

/** How the class's pick ranked. */
export function Verdict({ guess: { shown, node, column, tried } }: { guess: ClassGuess }) {
  const explanation = useAnswer(() => ({ kind: "explain", spec: shown.spec, node })).value;
  // A forest's split is chosen among the columns that it drew.
  const rivals = explanation?.rivals.filter((rival) => !rival.undrawn || rival.column === column) ?? [];
  const place = rivals.findIndex((rival) => rival.column === column);
  const [winner, picked] = [rivals[0], rivals[place]];
  if (!explanation || !winner || !picked) return <p class="spacer" />;

  const nameOf = (column: number) => shortName(shown.table, column).slice(0, 200);
  const { asked, merit } = explanation;
  const scoreName = t(`measure-${merit}`);
  if (isChosenByHand(shown, node) && asked && "column" in asked) {
    return <p class="spacer">{t("guess-was-by-hand", { column: nameOf(asked.column) })}</p>;
  }
  const scored = !shown.work.wording.countsOnly;
  const about = ({ column, score }: Rival) => ({ column: nameOf(column), scored, scoreName, score });
  const ranking = () => {
    if (picked.wins) return message("guess-right");
    if (picked.ties) return message("guess-ties", { column: nameOf(column) });
    return message("guess-wrong", { ...about(picked), place: place + 1, columns: rivals.length });
  };
  return (
    <p class="spacer">
      <Rich message={ranking()} />{" "}
      {tried && `${t("guess-tried", { question: tried.question, score: tried.scoreText })} `}
      {t("guess-winner", { ...about(winner), condition: winner.condition })}
    </p>
  );
}
