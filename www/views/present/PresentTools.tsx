import "./present.css";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { setView, update, work } from "../../state/store.ts";

import { Button } from "../../ui/Button.tsx";
import { Check } from "../../ui/fields.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { stopPresenting } from "./mode.ts";

const PARTS = ["beats", "running", "panel", "charts", "controls"] as const;

/** What the teacher has at hand while presenting. */
export function PresentTools() {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKeyDown = ({ key, defaultPrevented }: KeyboardEvent) => {
      if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open], :popover-open"))
        stopPresenting();
    };
    window.addEventListener("keydown", onKeyDown, { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(), { signal });
    return () => listening.abort();
  }, []);

  const { view, wording } = work.value;
  return (
    <>
      <Menu label={t("present-show")}>
        {PARTS.map((part) => (
          <Check
            key={part}
            checked={view.present[part]}
            onChange={(on) =>
              setView({ present: { ...view.present, [part]: on }, beat: part === "beats" ? undefined : view.beat })
            }
          >
            {t(`present-part-${part}`)}
          </Check>
        ))}
        <Check checked={wording.countsOnly} onChange={(only) => update((draft) => (draft.wording.countsOnly = only))}>
          {t("present-counts-only")}
        </Check>
      </Menu>
      <Button onClick={stopPresenting}>{t("present-exit")}</Button>
    </>
  );
}
