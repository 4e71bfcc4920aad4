import { t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { canvasOver } from "./drawing.ts";

/** Stands where the tree will grow, until the first stroke. */
export function CanvasBanner({ shown }: { shown: Shown }) {
  return canvasOver.value === shown ? <p class="banner awaits-stroke">{t("draw-awaits-stroke")}</p> : null;
}
