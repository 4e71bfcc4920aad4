import { t } from "../../../../locales/say.ts";
import { MenuItem } from "../../../ui/Menu.tsx";
import { openCanvas } from "./drawing.ts";

export function DrawItem() {
  return (
    <MenuItem about={t("draw-about")} onClick={openCanvas}>
      {t("draw")}
    </MenuItem>
  );
}
