import { useComputed } from "@preact/signals";
import { t } from "../../locales/say.ts";
import type { Shown } from "../state/grow.ts";
import { setView, view } from "../state/store.ts";
import { CAN_ZOOM } from "../ui/pointer.ts";
import { tabs } from "./registry.ts";
import { ViewFrame } from "./ViewFrame.tsx";

export function SidePanel({ shown }: { shown: Shown }) {
  const chosen = useComputed(() => view.value.tab).value;
  const current = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  if (!current) return null;

  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = move && tabs.at((tabs.indexOf(current) + move) % tabs.length);
    if (!next) return;
    event.preventDefault();
    setView({ tab: next.id });
    document.getElementById(`tab-${next.id}`)?.focus();
  };

  return (
    <section class={CAN_ZOOM ? "card side zooms" : "card side"} aria-label={t("side-panel")}>
      <div class="tabs" role="tablist">
        {tabs.map(({ id, label }) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === current.id}
            aria-controls="side-view"
            tabIndex={id === current.id ? 0 : -1}
            onClick={() => setView({ tab: id })}
            // A click takes no focus, so the arrow keys go on stepping through the tree.
            onMouseDown={(event) => event.preventDefault()}
            onKeyDown={onKeyDown}
          >
            {t(label)}
          </button>
        ))}
      </div>
      <div
        id="side-view"
        class="side-view"
        data-picture={t(current.label)}
        role="tabpanel"
        aria-labelledby={`tab-${current.id}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        <ViewFrame key={current.id} entry={current} shown={shown} />
      </div>
    </section>
  );
}
