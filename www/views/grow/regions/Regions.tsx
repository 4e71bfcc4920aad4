import "./regions.css";
import { useState } from "preact/hooks";
import { message, say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import type { Shown } from "../../../state/grow.ts";
import { step } from "../../../state/position.ts";
import { setView, view } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { useSize } from "../../../ui/useSize.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Plane } from "./Plane.tsx";

/** Two columns of the training rows, cut up as the tree cuts them at this step. */
export function Regions({ shown }: { shown: Shown }) {
  const { spec, table } = shown;
  const used = table.columns.flatMap((column, index) => (column.used ? [index] : []));
  // The most important columns would give a guess away.
  const axes = view.value.axes ?? (view.value.guessing && used.length > 1 ? { x: used[0], y: used[1] } : {});
  const asked = useAnswer(() => (used.length > 0 ? { kind: "regions", spec, step: step.value, ...axes } : undefined));
  const kept = useKept(asked, shown);
  const [measure, size] = useSize();
  const [large, setLarge] = useState(false);

  const picker = (axis: "x" | "y", label: string, columns: number[]) => {
    if (!kept) return null;
    const [x, y] = [kept.value.x.column, kept.value.y.column];
    const options = columns.map((column) => ({ value: String(column), label: table.columns[column]?.name ?? "" }));
    const pick = (to: number) => {
      // Picking the other axis's column swaps the two.
      const wanted = axis === "x" ? { x: to, y: to === y ? x : y } : { x: to === x ? y : x, y: to };
      setView({ axes: wanted });
    };
    return (
      <Select
        label={label}
        value={String(axis === "x" ? x : y)}
        options={options}
        onChange={(to) => pick(Number(to))}
      />
    );
  };

  return (
    <div class={large ? "regions large" : "regions"}>
      <div class="regions-grid">
        <div class="regions-head">
          <h2 class="ellipsis spacer">
            <Rich message={message("regions-heading", { staircase: kept?.value.staircase ?? false })} />
          </h2>
          <Button small look="quiet" pressed={large} onClick={() => setLarge(!large)}>
            {t("regions-enlarge")}
          </Button>
        </div>
        <div class="regions-pickers">
          <span aria-hidden="true">↑</span>
          {picker("y", t("regions-up"), [...used, table.target])}
          <span aria-hidden="true">→</span>
          {picker("x", t("regions-across"), used)}
        </div>
        <div ref={measure} class={asked.pending ? "regions-plane stale" : "regions-plane"}>
          <Waiting on={asked} />
          {used.length === 0 && <p class="muted">{t("regions-no-column")}</p>}
          {kept && size.width > 0 && <Plane shown={kept.about} picture={kept.value} size={size} />}
        </div>
        <p class="regions-caveat muted" tabIndex={kept?.value.caveat ? 0 : undefined}>
          {say(kept?.value.caveat)}
        </p>
      </div>
    </div>
  );
}
