import { useComputed } from "@preact/signals";
import { t } from "../../../../locales/say.ts";
import { showFold } from "../../../state/actions.ts";
import { setView, view, work } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { pin } from "./pin.ts";

function openComparison(): void {
  if (!view.peek().pinned) pin();
  setView({ screen: "compare" });
  if (work.peek().fold !== undefined) void showFold(undefined);
}

export function CompareButton() {
  const open = useComputed(() => view.value.screen === "compare").value;
  return (
    <Button
      pressed={open}
      title={t("compare-about")}
      onClick={open ? () => setView({ screen: undefined }) : openComparison}
    >
      {t("view-compare")}
    </Button>
  );
}
