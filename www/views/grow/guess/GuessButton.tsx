import { t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { step } from "../../../state/position.ts";
import { setView } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { Button } from "../../../ui/Button.tsx";

export function GuessButton({ shown: { tree, work } }: { shown: Shown }) {
  const on = useView((now) => now.guessing === true);
  const inLesson = useView((now) => Boolean(now.lesson));
  const toggle = () => {
    if (on || work.hand.building) return setView({ guessing: !on || undefined });
    const from = step.peek() < tree.steps ? step.peek() : 0;
    setView({ guessing: true, step: from, selected: undefined, beat: undefined });
  };
  if (inLesson) return null;
  return (
    <Button pressed={on} title={t("guess-button-about")} onClick={toggle}>
      {t("guess-button")}
    </Button>
  );
}
