import { signal } from "@preact/signals";
import { say, t } from "../../../../locales/say.ts";
import type { SurrogatesView } from "../../../engine/types.ts";
import { clip } from "../../../ui/text.ts";

/** Whether someone has opened or closed the list. Until then it is open where rows needed it. */
const isOpen = signal<boolean>();

/** The questions that stand in for a node's own. */
export function Surrogates({ surrogates: { lead, list, blanks, rest } }: { surrogates: SurrogatesView }) {
  const open = isOpen.value ?? blanks > 0;
  return (
    <details
      class="surrogates"
      open={open}
      onToggle={({ currentTarget }) => {
        if (currentTarget.open !== open) isOpen.value = currentTarget.open;
      }}
    >
      <summary>
        {t("surrogates-heading")} <span class="muted">· {t("surrogates-blanks", { rows: blanks })}</span>
      </summary>
      <p>{clip(say(lead), 600)}</p>
      {list.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t("surrogates-column-question")}</th>
              <th scope="col">{t("surrogates-column-agreement")}</th>
              {blanks > 0 && <th scope="col">{t("surrogates-column-rows")}</th>}
            </tr>
          </thead>
          <tbody>
            {list.map(({ condition, agreement, rows }, place) => (
              <tr key={place}>
                <th scope="row">{clip(say(condition), 400)}</th>
                <td>{say(agreement)}</td>
                {blanks > 0 && <td>{say(rows)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rest && <p>{say(rest)}</p>}
    </details>
  );
}
