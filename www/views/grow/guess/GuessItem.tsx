import { t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { gameIsOn } from "../../../state/guess.ts";
import { step } from "../../../state/position.ts";
import { setView } from "../../../state/store.ts";
import { MenuItem } from "../../../ui/Menu.tsx";

export function GuessItem({ shown: { tree, work } }: { shown: Shown }) {
  if (work.hand.building) return null;
  if (gameIsOn.value) return <MenuItem onClick={() => setView({ guessing: undefined })}>{t("guess-stop")}</MenuItem>;
  const start = () => {
    const from = step.peek() < tree.steps ? step.peek() : 0;
    setView({ guessing: true, lesson: undefined, tab: "why", step: from, selected: undefined, beat: undefined });
  };
  return (
    <MenuItem about={t("guess-start-about")} onClick={start}>
      {t("guess-start")}
    </MenuItem>
  );
}
