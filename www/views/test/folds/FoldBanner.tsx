import { useState } from "preact/hooks";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { showFold } from "../../../state/actions.ts";
import { curveShowing } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { RowsTable } from "../../../ui/RowsTable.tsx";
import { counted } from "../../../ui/text.ts";
import { FoldStrip } from "./FoldStrip.tsx";

export function FoldBanner({ shown }: { shown: Shown }) {
  const { fold } = shown.work;
  return fold === undefined ? null : <OpenFold shown={shown} fold={fold} />;
}

function OpenFold({ shown: { spec, table, tree }, fold }: { shown: Shown; fold: number }) {
  const whole = { ...spec, fold: undefined };
  const scores = useAnswer(() => ({ kind: "scores", spec: whole, curves: curveShowing.value })).value;
  const [listing, setListing] = useState(false);
  const own = scores?.folds[fold];
  const turn = (by: number) => () => scores && showFold((fold + by + scores.folds.length) % scores.folds.length);
  const held = `The rows that fold ${fold + 1} held out`;
  return (
    <div class="banner fold-banner">
      <p class="spacer">
        This is the tree of <strong>fold {fold + 1}</strong>. It was grown without that fold's rows, and is tested on
        them{own && `: ${own.score.text}`}.
      </p>
      <Button small onClick={() => showFold(undefined)}>
        Return to the tree on all rows
      </Button>
      <div class="fold-rows">
        <Button small aria-label="Previous fold" onClick={turn(-1)}>
          <Icon name="left" />
        </Button>
        <Button small aria-label="Next fold" onClick={turn(1)}>
          <Icon name="right" />
        </Button>
        <span>row 1</span>
        <FoldStrip strip={scores?.strip ?? []} fold={fold} width="100%" height={16} />
        <span>{table.rows}</span>
        <Button small onClick={() => setListing(true)}>
          List the {own ? counted(own.rows, "held-out row") : "held-out rows"}
        </Button>
      </div>
      {listing && (
        <Dialog title={held} onClose={() => setListing(false)}>
          <RowsTable label="Rows" spec={whole} table={table} which={{ kind: "fold", fold }} classes={tree.classes} />
        </Dialog>
      )}
    </div>
  );
}
