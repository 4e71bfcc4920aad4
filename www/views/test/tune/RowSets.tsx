// The table as a bar, divided into the rows that grow a tree, those that choose it, and those that test it.
import { message, t } from "../../../../locales/say.ts";
import type { RowSets as Sets } from "../../../engine/types.ts";
import { Rich } from "../../../ui/Rich.tsx";

const PARTS = ["training", "validation", "test"] as const;
const MOST_TURNS = 10;
const HEIGHT = 44;

const percent = (share: number) => `${100 * share}%`;

export function RowSets({ sets, perFold }: { sets: Sets; perFold: boolean }) {
  const { training, validation, test, turns } = sets;
  const [total, lines] = [training + validation + test, Math.max(1, Math.min(turns, MOST_TURNS))];
  const [inner, validating] = [(training + validation) / total, validation / total];
  return (
    <figure class="row-sets">
      <svg width="100%" height={HEIGHT} role="img" aria-label={t("tune-picture")}>
        {Array.from({ length: lines }, (_, line) => {
          const band = { y: (line * HEIGHT) / lines, height: HEIGHT / lines };
          const start = (inner - validating) * (turns > 1 ? line / (turns - 1) : 1);
          return (
            <g key={line}>
              <rect {...band} class="training" width={percent(inner)} />
              <rect {...band} class="validation" x={percent(start)} width={percent(validating)} />
            </g>
          );
        })}
        <rect class="test" x={percent(inner)} width={percent(1 - inner)} height={HEIGHT} />
      </svg>
      <figcaption>
        <ul>
          {PARTS.filter((part) => sets[part] > 0).map((part) => (
            <li key={part} class={part}>
              <Rich message={message(`tune-set-${part}`, { rows: sets[part] })} />
            </li>
          ))}
        </ul>
        <p class="muted">
          {turns > 1 && t("tune-in-turns")} {perFold && t("tune-per-fold")}
        </p>
      </figcaption>
    </figure>
  );
}
