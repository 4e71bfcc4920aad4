import type { ComponentChildren } from "preact";
import { showFold } from "../state/actions.ts";
import type { Shown } from "../state/grow.ts";
import { splitsHidden } from "../state/guess.ts";
import { testHidden } from "../state/hand.ts";
import { treeIsOverdue } from "../state/overdue.ts";
import { setView } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Guard } from "./Guard.tsx";
import type { Entry } from "./registry.ts";

/** A view, with a word on which tree it is about. If it would give away what is hidden, the way to reveal that. */
export function ViewFrame({ entry, shown }: { entry: Entry; shown: Shown }) {
  const { label, View, tellsTest, tellsSplits, followsFold } = entry;
  if (tellsSplits && splitsHidden.value) {
    return (
      <Hidden label={label} why="Hidden until the last split, since it would give the guesses away.">
        <Button small onClick={() => setView({ guessing: undefined })}>
          Stop guessing
        </Button>
      </Hidden>
    );
  }
  if (tellsTest && testHidden.value) {
    return (
      <Hidden
        label={label}
        why="Hidden until your tree is ready. Once you have looked, a change to it is no longer tested fairly."
      >
        <Button small onClick={() => setView({ sealed: undefined })}>
          Reveal
        </Button>
      </Hidden>
    );
  }
  return (
    <>
      <WhichTree fold={followsFold ? shown.work.fold : undefined} />
      <Guard>
        <View shown={shown} />
      </Guard>
    </>
  );
}

/** The tree on all rows, with the settings that the controls show, goes without saying. */
function WhichTree({ fold }: { fold: number | undefined }) {
  if (treeIsOverdue.value) return <p class="which-tree">This is still the previous tree.</p>;
  if (fold === undefined) return null;
  return (
    <p class="which-tree">
      This is the tree of fold {fold + 1}.{" "}
      <button type="button" class="link" onClick={() => showFold(undefined)}>
        Use all rows
      </button>
    </p>
  );
}

function Hidden({ label, why, children }: { label: string; why: string; children: ComponentChildren }) {
  return (
    <>
      <h2>{label}</h2>
      <div class="withheld">
        <p class="muted">{why}</p>
        {children}
      </div>
    </>
  );
}
