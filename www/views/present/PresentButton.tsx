import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { useView } from "../../state/useView.ts";
import { Button } from "../../ui/Button.tsx";
import { startPresenting } from "./mode.ts";

export function PresentButton() {
  const presenting = useView((now) => now.presenting);
  const wasPresenting = useRef(false);
  useEffect(() => {
    if (wasPresenting.current && !presenting) document.getElementById("present")?.focus();
    wasPresenting.current = presenting;
  }, [presenting]);
  return (
    <Button id="present" onClick={startPresenting}>
      {t("present")}
    </Button>
  );
}
