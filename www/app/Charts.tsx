import { useComputed } from "@preact/signals";
import { t } from "../../locales/say.ts";
import { toggleChart } from "../state/actions.ts";
import type { Shown } from "../state/grow.ts";
import { view } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { charts } from "./registry.ts";
import { ViewFrame } from "./ViewFrame.tsx";

/** Slides a chart that has just been opened into view, where they do not all fit side by side. */
function reveal(card: HTMLElement | null): void {
  card?.parentElement?.scrollTo({ left: card.offsetLeft });
}

export function Charts({ shown }: { shown: Shown }) {
  const ids = useComputed(() => view.value.charts.join(" ")).value.split(" ");
  const open = charts.filter(({ id }) => ids.includes(id));
  const roomy = open.some(({ id }) => id !== "folds");
  return (
    <section class={`charts ${roomy ? "roomy" : ""} ${open.length === 0 ? "empty" : ""}`} aria-label={t("charts")}>
      <div class="chart-cards">
        {open.map((entry) => (
          <div
            key={entry.id}
            class="card chart"
            data-picture={t(entry.label)}
            ref={entry.id === "folds" ? undefined : reveal}
          >
            <ViewFrame entry={entry} shown={shown} />
          </div>
        ))}
      </div>
      <div class="chart-switches">
        {charts.map(({ id, label }) => (
          <Button key={id} small pressed={ids.includes(id)} onClick={() => toggleChart(id)}>
            {t(label)}
          </Button>
        ))}
      </div>
    </section>
  );
}
