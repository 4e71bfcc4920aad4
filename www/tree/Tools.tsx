import { t } from "../../locales/say.ts";
import { chooseLook, look } from "../state/look.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

export function LookSwitch() {
  return (
    <fieldset class="look-switch" aria-label={t("drawing-look")}>
      {(["dots", "numbers"] as const).map((one) => (
        <Button key={one} small pressed={one === look.value} onClick={() => chooseLook(one)}>
          {t(`drawing-look-${one}`)}
        </Button>
      ))}
    </fieldset>
  );
}

const ZOOM_STRIDE = 1.6;

export function ZoomButtons({ zoomBy, fit }: { zoomBy: (factor: number) => void; fit: () => void }) {
  return (
    <div class="zoom-buttons">
      <Button small aria-label={t("drawing-zoom-out")} onClick={() => zoomBy(1 / ZOOM_STRIDE)}>
        <Icon name="minus" />
      </Button>
      <Button small aria-label={t("drawing-zoom-in")} onClick={() => zoomBy(ZOOM_STRIDE)}>
        <Icon name="plus" />
      </Button>
      <Button small onClick={fit}>
        {t("drawing-fit")}
      </Button>
    </div>
  );
}
