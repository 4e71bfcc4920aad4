import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/say.ts";
import { shown } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";

/** Keeps a fault in one view from taking the others with it. The work lives outside the views, so none is lost. */
export function Guard({ children }: { children: ComponentChildren }) {
  const [fault, retry] = useErrorBoundary((error) => console.error(error));
  return fault ? <Fault retry={retry} /> : children;
}

/** Tries again by itself once the page has another tree. */
function Fault({ retry }: { retry: () => void }) {
  useLayoutEffect(() => {
    const failedOn = shown.peek();
    return shown.subscribe((now) => now !== failedOn && retry());
  }, []);
  return (
    <div class="fault">
      <span role="alert">{t("app-fault")}</span>
      <Button small onClick={retry}>
        {t("ui-try-again")}
      </Button>
    </div>
  );
}
