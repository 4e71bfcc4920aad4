import { t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { methodOf } from "../../../state/work.ts";
import { MenuItem } from "../../../ui/Menu.tsx";
import { letAlgorithmFinish, startBuilding } from "./actions.ts";

export function HandItem({ shown }: { shown: Shown }) {
  if (methodOf(shown.work)) return null;
  if (shown.work.hand.building) return <MenuItem onClick={letAlgorithmFinish}>{t("hand-stop")}</MenuItem>;
  return (
    <MenuItem about={t("hand-start-about")} onClick={() => startBuilding(shown)}>
      {t("hand-start")}
    </MenuItem>
  );
}
