import "./prune.css";
import { useState } from "preact/hooks";
import { setTesting, showFold } from "../../../state/actions.ts";
import type { Shown } from "../../../state/grow.ts";
import { holdsRowsOut } from "../../../state/hand.ts";
import { update } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segments } from "../../../ui/Segments.tsx";
import { Unfinished } from "../../../ui/Unfinished.tsx";
import { ByCost } from "./ByCost.tsx";
import { ByHand } from "./ByHand.tsx";
import { ByTestRows } from "./ByTestRows.tsx";

const WAYS = { cost: "by cost", hand: "by hand", test: "by test rows" };

export function Prune({ shown }: { shown: Shown }) {
  const { hand, fold } = shown.work;
  const [way, setWay] = useState<keyof typeof WAYS>(hand.verdicts ? "test" : hand.cuts.length ? "hand" : "cost");
  const View = way === "cost" ? ByCost : !holdsRowsOut(shown.work) ? SetAside : way === "hand" ? ByHand : ByTestRows;
  return (
    <div class="stack prune">
      <Segments label="Prune" value={way} labels={WAYS} onChange={setWay} />
      <View shown={shown} />
      {fold !== undefined && way === "cost" && (
        <p class="caution">
          Fold {fold + 1} prunes its own tree at the same cost. The path above is that of{" "}
          <button type="button" class="link" onClick={() => showFold(undefined)}>
            the tree on all rows
          </button>
          .
        </p>
      )}
      {(way === "cost" || View === SetAside) && hand.cuts.length + hand.verdicts > 0 && (
        <div class="row">
          <Button onClick={() => update((draft) => Object.assign(draft.hand, { cuts: [], verdicts: 0 }))}>
            Restore the branches that you cut
          </Button>
        </div>
      )}
      <Unfinished />
    </div>
  );
}

function SetAside() {
  return (
    <>
      <p>
        To tell whether a cut helps, this very tree must be tested on rows that it has not seen. Folds cannot do that:
        each grows a tree of its own.
      </p>
      <div class="row">
        <Button look="primary" onClick={() => setTesting({ kind: "share", share: 0.25, shuffle: true })}>
          Set a quarter of the rows aside
        </Button>
      </div>
      <p class="muted">A second file serves too. Choose it after “test on”, above.</p>
    </>
  );
}
