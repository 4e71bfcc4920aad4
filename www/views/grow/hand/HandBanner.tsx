import "./hand.css";
import { message, t } from "../../../../locales/say.ts";
import type { Shown } from "../../../state/grow.ts";
import { holdsRowsOut, isOwn, openNodes, testHidden } from "../../../state/hand.ts";
import { focusNode } from "../../../state/position.ts";
import { canRedo, canUndo, redo, setView, undo, view } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { useHeldFocus } from "../../../ui/useHeldFocus.ts";
import { dropChoices, letAlgorithmFinish, selectOpenNode, setRowsAside, startAgain } from "./actions.ts";
import { Standings } from "./Standings.tsx";

/** What people have built, how it stands against the algorithm's tree, and the ways on. */
export function HandBanner({ shown }: { shown: Shown }) {
  const { work } = shown;
  return work.fold === undefined && isOwn(work) && !view.value.lesson ? <Building shown={shown} /> : null;
}

function Building({ shown }: { shown: Shown }) {
  const { tree, work } = shown;
  const { building, decisions } = work.hand;
  const banner = useHeldFocus<HTMLElement>();
  const open = openNodes(tree);
  const started = decisions.length > 0;

  return (
    <section ref={banner} tabIndex={-1} class="banner hand" aria-label={t("hand-banner")}>
      {started ? <Standings shown={shown} /> : <Invitation shown={shown} />}
      <div class="row">
        {building && (
          <Button
            small
            pressed={view.value.hinted === true}
            title={t("hand-hint-about")}
            onClick={() => setView({ hinted: !view.peek().hinted, place: "grow", tab: "why" })}
          >
            {t("hand-hint")}
          </Button>
        )}
        {building && !holdsRowsOut(work) && (
          <Button small onClick={setRowsAside}>
            {started ? t("hand-restart-with-rows-aside") : t("hand-set-rows-aside")}
          </Button>
        )}
        {testHidden.value && started && (
          <Button small onClick={() => setView({ sealed: undefined })}>
            {t("hand-reveal")}
          </Button>
        )}
        {building && open.length > 0 && !open.includes(focusNode.value) && (
          <Button small look="primary" onClick={selectOpenNode}>
            {t("hand-next-open")}
          </Button>
        )}
        {view.value.presenting && <UndoAndRedo />}
        {building && started && holdsRowsOut(work) && (
          <Button small onClick={startAgain}>
            {t("hand-restart")}
          </Button>
        )}
        {building ? (
          <Button small onClick={letAlgorithmFinish}>
            {t("hand-finish")}
          </Button>
        ) : (
          <Button small onClick={dropChoices}>
            {t("hand-drop", { choices: decisions.length })}
          </Button>
        )}
      </div>
    </section>
  );
}

function Invitation({ shown: { work } }: { shown: Shown }) {
  return (
    <p class="hand-words">
      <Rich message={message("hand-invitation")} />{" "}
      {holdsRowsOut(work) ? t("hand-test-stays-hidden") : t("hand-needs-test-rows")}
    </p>
  );
}

/** The top bar has these too, but Present hides it. */
function UndoAndRedo() {
  return (
    <>
      <Button small aria-label={t("hand-undo")} title={t("hand-undo")} disabled={!canUndo.value} onClick={undo}>
        <Icon name="undo" />
      </Button>
      <Button small aria-label={t("hand-redo")} title={t("hand-redo")} disabled={!canRedo.value} onClick={redo}>
        <Icon name="redo" />
      </Button>
    </>
  );
}
