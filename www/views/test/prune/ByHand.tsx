import { say, t } from "../../../../locales/say.ts";
import { useCards } from "../../../state/cards.ts";
import type { Shown } from "../../../state/grow.ts";
import { selectedNode } from "../../../state/position.ts";
import { isSplit, pathOf } from "../../../state/shape.ts";
import { update } from "../../../state/store.ts";
import type { Path } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { clip } from "../../../ui/text.ts";
import { BeforeAndAfter } from "./BeforeAndAfter.tsx";

const setCuts = (cuts: Path[]) => update((draft) => (draft.hand.cuts = cuts));

export function ByHand({ shown }: { shown: Shown }) {
  const { tree, work } = shown;
  const { cuts } = work.hand;
  const node = selectedNode.value;
  const branch = node !== undefined && isSplit(tree, node, tree.steps) ? node : undefined;
  const card = useCards(shown, branch === undefined ? [] : [branch])(branch ?? -1);
  const stages = [
    ...(cuts.length > 1 ? [{ name: t("prune-before-any-cut"), hand: { ...work.hand, cuts: [] } }] : []),
    ...(cuts.length > 0 ? [{ name: t("prune-before-last-cut"), hand: { ...work.hand, cuts: cuts.slice(0, -1) } }] : []),
  ];
  return (
    <>
      <p class={card ? "prune-prompt" : "prune-prompt prompt"} aria-live="polite">
        {card
          ? t("prune-cut-outcome", {
              question: clip(say(card.question)),
              rows: card.rows,
              prediction: clip(say(card.prediction)),
            })
          : t("prune-pick-question")}
      </p>
      <div class="row">
        <Button
          look="primary"
          disabled={branch === undefined}
          onClick={() => branch !== undefined && setCuts([...cuts, pathOf(tree, branch)])}
        >
          {t("prune-cut")}
        </Button>
        <Button disabled={cuts.length === 0} onClick={() => setCuts(cuts.slice(0, -1))}>
          {t("prune-take-back")}
        </Button>
        <Button disabled={cuts.length === 0} onClick={() => setCuts([])}>
          {t("prune-restore-all")}
        </Button>
      </div>
      <BeforeAndAfter shown={shown} stages={stages} />
    </>
  );
}
