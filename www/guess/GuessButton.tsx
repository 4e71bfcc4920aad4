import { setView } from "../state/actions.ts";
import type { Shown } from "../state/grow.ts";
import { step } from "../state/position.ts";
import { view } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";

export function GuessButton({ shown: { tree, work } }: { shown: Shown }) {
  const on = view.value.guessing === true;
  const toggle = () => {
    if (on || work.hand.building) return setView({ guessing: !on || undefined });
    const from = step.peek() < tree.steps ? step.peek() : 0;
    setView({ guessing: true, step: from, selected: undefined, beat: undefined });
  };
  if (view.value.lesson) return null;
  return (
    <Button pressed={on} title="Hide each split's scores until the class has picked" onClick={toggle}>
      Guess
    </Button>
  );
}
