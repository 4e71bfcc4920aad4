import { useComputed } from "@preact/signals";
import { t } from "../../../locales/say.ts";
import { setView, view } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";

export function DataButton() {
  const open = useComputed(() => view.value.screen === "data").value;
  return (
    <Button pressed={open} onClick={() => setView({ screen: open ? undefined : "data" })}>
      {t("data")}
    </Button>
  );
}
