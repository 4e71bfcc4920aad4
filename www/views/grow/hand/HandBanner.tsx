import "./hand.css";
import type { Shown } from "../../../state/grow.ts";
import { holdsRowsOut, isOwn, openNodes, testHidden } from "../../../state/hand.ts";
import { focusNode } from "../../../state/position.ts";
import { canRedo, canUndo, redo, setView, undo, view } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { counted } from "../../../ui/text.ts";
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
    <section ref={banner} tabIndex={-1} class="banner hand" aria-label="Your tree">
      {started ? <Standings shown={shown} /> : <Invitation shown={shown} />}
      <div class="row">
        {building && !holdsRowsOut(work) && (
          <Button small look={started ? undefined : "primary"} onClick={setRowsAside}>
            {started ? "Start again with rows set aside" : "Set a quarter of the rows aside"}
          </Button>
        )}
        {testHidden.value && started && (
          <Button small onClick={() => setView({ sealed: undefined })}>
            Reveal the test
          </Button>
        )}
        {building && open.length > 0 && !open.includes(focusNode.value) && (
          <Button small look="primary" onClick={selectOpenNode}>
            Next open node
          </Button>
        )}
        {view.value.presenting && <UndoAndRedo />}
        {building && started && holdsRowsOut(work) && (
          <Button small onClick={startAgain}>
            Start again
          </Button>
        )}
        {building ? (
          <Button small onClick={letAlgorithmFinish}>
            Let the algorithm finish
          </Button>
        ) : (
          <Button small onClick={dropChoices}>
            Drop my {decisions.length === 1 ? "choice" : counted(decisions.length, "choice")}
          </Button>
        )}
      </div>
    </section>
  );
}

function Invitation({ shown: { work } }: { shown: Shown }) {
  return (
    <p class="hand-words">
      <strong>Build your own tree.</strong> Pick a column in the side panel, and split.{" "}
      {holdsRowsOut(work)
        ? "The score on the rows set aside stays hidden until you ask."
        : "Only rows that you never see can test it fairly."}
    </p>
  );
}

/** The top bar has these too, but Present hides it. */
function UndoAndRedo() {
  return (
    <>
      <Button small aria-label="Undo my last choice" title="Undo" disabled={!canUndo.value} onClick={undo}>
        <Icon name="undo" />
      </Button>
      <Button small aria-label="Redo my choice" title="Redo" disabled={!canRedo.value} onClick={redo}>
        <Icon name="redo" />
      </Button>
    </>
  );
}
