import { say, t } from "../../../../locales/say.ts";
import type { Card, Choice, Explanation, TreeView, TrialView } from "../../../engine/types.ts";
import { makeGuess } from "../../../state/guess.ts";
import { decide } from "../../../state/hand.ts";
import { view } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { withShortNames } from "../../../ui/names.ts";
import { CardBar } from "./CardBar.tsx";
import { canDecide, type Subject, sameChoice } from "./subject.ts";

interface Props {
  subject: Subject;
  explanation: Explanation;
  trial: TrialView;
  /** What a button would keep. The trial may be a moment behind it. */
  choice: Choice | undefined;
  onReset: (() => void) | undefined;
}

/** The question that is being tried, its two children, and the way to keep it. */
export function Outcome({ subject, explanation, trial, choice, onReset }: Props) {
  const { shown, node, hidden } = subject;
  const { tree, work } = shown;
  const isAsked = tree.outline.step[node] !== 0 && sameChoice(trial.choice, explanation.asked);
  const guesses = hidden && !work.hand.building;
  const keep = () => {
    if (!choice || choice.kind === "leaf") return;
    if (guesses) makeGuess({ shown, node, column: choice.column, tried: trial });
    else void decide(tree, node, choice);
  };
  const offered = guesses ? !view.peek().lesson && !view.peek().beat : canDecide(subject) && !isAsked;
  if (hidden && !offered && trial.groups.length > 0) return null;
  return (
    <section class="outcome">
      {trial.groups.length === 0 && <Children tree={tree} cards={trial.children} />}
      <div class="outcome-line">
        <p class="outcome-score" role="status">
          <strong class="wraps">{withShortNames(shown.table, say(trial.question))}</strong>{" "}
          {!hidden && <span>{say(trial.scoreText)}</span>}
        </p>
        {onReset && !hidden && !work.hand.building && (
          <Button small look="quiet" onClick={onReset}>
            {t("why-reset")}
          </Button>
        )}
        {offered && (
          <Button small look="primary" onClick={keep}>
            {t(guesses ? "why-guess-this" : work.hand.building ? "why-split-here" : "why-use-this")}
          </Button>
        )}
      </div>
    </section>
  );
}

function Children({ tree, cards }: { tree: TreeView; cards: Card[] }) {
  return (
    <div class="children">
      {cards.map((card) => (
        <CardBar key={card.node} tree={tree} card={card} />
      ))}
    </div>
  );
}
