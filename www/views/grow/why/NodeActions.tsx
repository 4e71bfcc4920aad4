import { t } from "../../../../locales/say.ts";
import { decide } from "../../../state/hand.ts";
import { pathOf } from "../../../state/shape.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { canDecide, type Subject } from "./subject.ts";

/** The decisions about a node that need no question. */
export function NodeActions({ subject, canSplit }: { subject: Subject; canSplit: boolean }) {
  const { tree, work } = subject.shown;
  const path = pathOf(tree, subject.node).join();
  const decision = work.hand.decisions.find((other) => other.path.join() === path);
  const offersLeaf = work.hand.building && canSplit && decision?.choice.kind !== "leaf";
  const isLeaf = tree.outline.step[subject.node] === 0;
  const offersClass = tree.classes.length > 1 && isLeaf && (work.hand.building || decision?.choice.kind === "leaf");
  if (!canDecide(subject) || (!decision && !offersLeaf && !offersClass)) return null;
  const chosenClass = decision?.choice.kind === "leaf" ? decision.choice.class : undefined;
  return (
    <div class="row node-actions">
      {offersLeaf && (
        <Button small onClick={() => decide(tree, subject.node, { kind: "leaf" })}>
          {t("why-make-leaf")}
        </Button>
      )}
      {offersClass && (
        <Select
          label={t("hand-leaf-class")}
          value={String(chosenClass ?? "")}
          options={[
            { value: "", label: t("hand-leaf-choose-class"), disabled: true },
            ...tree.classes.map((name, index) => ({ value: String(index), label: t("hand-leaf-predicts", { name }) })),
          ]}
          onChange={(index) => decide(tree, subject.node, { kind: "leaf", class: Number(index) })}
        />
      )}
      {decision && (
        <Button small onClick={() => decide(tree, subject.node, undefined)}>
          {t(work.hand.building ? "why-reopen" : "why-let-algorithm")}
        </Button>
      )}
    </div>
  );
}
