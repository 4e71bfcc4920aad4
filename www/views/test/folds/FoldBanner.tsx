import { useState } from "preact/hooks";
import { message, say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { showFold } from "../../../state/actions.ts";
import { curveShowing } from "../../../state/curves.ts";
import type { Shown } from "../../../state/grow.ts";
import { MAIN, methodOf, specOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { RowsTable } from "../../../ui/RowsTable.tsx";
import { senseOf } from "../../../ui/scores.ts";
import { FoldStrip } from "./FoldStrip.tsx";

export function FoldBanner({ shown }: { shown: Shown }) {
  const { fold } = shown.work;
  return fold === undefined ? null : <OpenFold shown={shown} fold={fold} />;
}

function OpenFold({ shown: { work, table, tree }, fold }: { shown: Shown; fold: number }) {
  const whole = specOf(work, MAIN);
  const scores = useAnswer(() => ({ kind: "scores", spec: whole, curves: curveShowing.value })).value;
  const [listing, setListing] = useState(false);
  const own = scores?.folds[fold];
  const turn = (by: number) => () => scores && showFold((fold + by + scores.folds.length) % scores.folds.length);
  const held = t("fold-rows-title", { fold: fold + 1 });
  return (
    <div class="banner fold-banner">
      <p class="spacer">
        {methodOf(work) ? (
          <Rich message={message("members-of-fold", { fold: fold + 1 })} />
        ) : (
          <>
            <Rich message={message("fold-is-open", { fold: fold + 1 })} />{" "}
            {own ? t("fold-scores", { score: own.score.text, sense: senseOf(table.task) }) : t("fold-is-tested")}
          </>
        )}
      </p>
      <Button small onClick={() => showFold(undefined)}>
        {t(methodOf(work) ? "fold-close-trees" : "fold-close")}
      </Button>
      <div class="fold-rows">
        <Button small aria-label={t("fold-previous")} onClick={turn(-1)}>
          <Icon name="left" />
        </Button>
        <Button small aria-label={t("fold-next")} onClick={turn(1)}>
          <Icon name="right" />
        </Button>
        <span>{t("fold-first-row")}</span>
        <FoldStrip strip={scores?.strip ?? []} fold={fold} width="100%" height={16} />
        <span>{say(table.rows)}</span>
        <Button small onClick={() => setListing(true)}>
          {own ? t("fold-list-counted", { rows: own.rows }) : t("fold-list")}
        </Button>
      </div>
      {listing && (
        <Dialog title={held} onClose={() => setListing(false)}>
          <RowsTable
            label={t("fold-rows")}
            spec={whole}
            table={table}
            which={{ kind: "fold", fold }}
            classes={tree.targetClasses}
          />
        </Dialog>
      )}
    </div>
  );
}
