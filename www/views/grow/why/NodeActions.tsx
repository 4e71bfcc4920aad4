import { t } from "../../../../locales/say.ts";
import { decide } from "../../../state/hand.ts";
import { pathOf } from "../../../state/shape.ts";
import { Button } from "../../../ui/Button.tsx";
import { canDecide, type Subject } from "./subject.ts";

/** The decisions about a node that need no question. */
export function NodeActions({ subject, canSplit }: { subject: Subject; canSplit: boolean }) {
  const { tree, work } = subject.shown;
  const path = pathOf(tree, subject.node).join();
  const decision = work.hand.decisions.find((other) => other.path.join() === path);
  const offersLeaf = work.hand.building && canSplit && decision?.choice.kind !== "leaf";
  if (!canDecide(subject) || (!decision && !offersLeaf)) return null;
  return (
    <div class="row node-actions">
      {offersLeaf && (
        <Button small onClick={() => decide(tree, subject.node, { kind: "leaf" })}>
          {t("why-make-leaf")}
        </Button>
      )}
      {decision && (
        <Button small onClick={() => decide(tree, subject.node, undefined)}>
          {t(work.hand.building ? "why-reopen" : "why-let-algorithm")}
        </Button>
      )}
    </div>
  );
}
