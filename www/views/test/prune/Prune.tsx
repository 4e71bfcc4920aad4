import "./prune.css";
import { useState } from "preact/hooks";
import { message, t } from "../../../../locales/say.ts";
import { setTesting, showFold } from "../../../state/actions.ts";
import { optionValue } from "../../../state/catalog.ts";
import type { Shown } from "../../../state/grow.ts";
import { holdsRowsOut, QUARTER } from "../../../state/hand.ts";
import { update } from "../../../state/store.ts";
import { setValidation } from "../../../state/tuning.ts";
import { Button } from "../../../ui/Button.tsx";
import { asLink } from "../../../ui/link.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { Segments } from "../../../ui/Segments.tsx";
import { Unfinished } from "../../../ui/Unfinished.tsx";
import { ByCost } from "./ByCost.tsx";
import { ByCp, cpOf } from "./ByCp.tsx";
import { ByEstimates, prunesByEstimates } from "./ByEstimates.tsx";
import { ByHand } from "./ByHand.tsx";
import { ByHeldOutRows } from "./ByHeldOutRows.tsx";

export function Prune({ shown }: { shown: Shown }) {
  const { hand, fold } = shown.work;
  const byCp = cpOf(shown) !== undefined && Number(optionValue("ccp-alpha")) === 0;
  const [ByPrice, cost] = byCp
    ? [ByCp, t("prune-by-cp")]
    : prunesByEstimates(shown) && Number(optionValue("ccp-alpha")) === 0
      ? [ByEstimates, t("prune-by-estimates")]
      : [ByCost, t("prune-by-cost")];
  const ways = { cost, hand: t("prune-by-hand"), test: t("prune-by-held-out-rows") };
  const [way, setWay] = useState<keyof typeof ways>(hand.verdicts ? "test" : hand.cuts.length ? "hand" : "cost");
  const View =
    way === "cost" ? ByPrice : !holdsRowsOut(shown.work) ? NeedsTestRows : way === "hand" ? ByHand : ByHeldOutRows;
  return (
    <div class="stack prune">
      <Segments label={t("prune-way")} value={way} labels={ways} onChange={setWay} />
      <View shown={shown} />
      {fold !== undefined && way === "cost" && View !== ByEstimates && (
        <p class="caution">
          <Rich
            message={message("prune-fold-follows", { fold: fold + 1 })}
            parts={{ leave: asLink(() => showFold(undefined)) }}
          />
        </p>
      )}
      {(way === "cost" || View === NeedsTestRows) && hand.cuts.length + hand.verdicts > 0 && (
        <div class="row">
          <Button onClick={() => update((draft) => Object.assign(draft.hand, { cuts: [], verdicts: 0 }))}>
            {t("prune-restore-branches")}
          </Button>
        </div>
      )}
      <Unfinished />
    </div>
  );
}

function NeedsTestRows() {
  return (
    <>
      <p>{t("prune-needs-test-rows")}</p>
      <div class="row">
        <Button look="primary" onClick={() => setValidation({ ...QUARTER })}>
          {t("prune-set-validation")}
        </Button>
        <Button onClick={() => setTesting({ ...QUARTER })}>{t("hand-set-rows-aside")}</Button>
      </div>
      <p class="muted">{t("prune-or-second-file")}</p>
    </>
  );
}
