import { useId, useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/say.ts";
import { setView } from "../state/store.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

function leave(): void {
  document.querySelector<HTMLElement>("header [aria-pressed=true]")?.focus();
  setView({ screen: undefined });
}

/** Leaves a view that has taken the tree's place. It takes the keyboard's focus, and gives it back to the top bar. */
export function BackToTree() {
  const id = useId();
  useLayoutEffect(() => {
    if (document.activeElement === document.body) document.getElementById(id)?.focus();
  }, []);
  return (
    <Button id={id} onClick={leave}>
      <Icon name="left" />
      {t("ui-back-to-tree")}
    </Button>
  );
}
