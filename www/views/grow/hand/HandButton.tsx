import { t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { Button } from "../../../ui/Button.tsx";
import { letAlgorithmFinish, startBuilding } from "./actions.ts";

export function HandButton({ shown }: { shown: Shown }) {
  const { building } = shown.work.hand;
  return (
    <Button pressed={building} onClick={building ? letAlgorithmFinish : startBuilding}>
      {t("hand-button")}
    </Button>
  );
}
