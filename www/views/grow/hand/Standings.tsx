import { message, say, t } from "../../../../locales/say.ts";
import type { Running, Spec } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { holdsRowsOut, testHidden } from "../../../state/hand.ts";
import { emptyHand } from "../../../state/work.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

/** The algorithm's tree of as many leaves, which nothing else stops or prunes. */
function sameSize({ spec, tree, work }: Shown): Spec {
  const limits = {
    "max-leaves": String(tree.leafCount),
    "max-depth": "none",
    "min-split": "2",
    "min-gain": "none",
    "ccp-alpha": "0",
    cp: "none",
  };
  return {
    ...spec,
    hand: emptyHand(),
    settings: { ...work.settings, options: { ...work.settings.options, ...limits } },
  };
}

export function Standings({ shown }: { shown: Shown }) {
  const asked = useAnswer(() => ({ kind: "tree", spec: sameSize(shown) }));
  const tested = holdsRowsOut(shown.work);
  const line = (who: string, running: Running | undefined, stale = false) => (
    <tr class={stale ? "stale" : undefined}>
      <th scope="row">{who}</th>
      <td class="leaves">{say(running?.leaves)}</td>
      <td>
        <Rich message={message("caption-training", { score: running?.brief[0] ?? "" })} />
      </td>
      {tested && (
        <td>
          <Rich
            message={
              testHidden.value
                ? message("caption-test-hidden")
                : message("caption-test", { score: running?.brief[1] ?? "" })
            }
          />
        </td>
      )}
    </tr>
  );
  return (
    <div class="hand-words" aria-live="polite">
      <table class="standings" aria-label={t("hand-standings")}>
        <tbody>
          {line(t("hand-you"), shown.tree.finished)}
          {line(t("hand-algorithm"), asked.latest?.finished, asked.pending)}
        </tbody>
      </table>
      <Waiting on={asked} />
    </div>
  );
}
