import { message, t } from "../../locales/say.ts";
import { showFold } from "../state/actions.ts";
import type { Shown } from "../state/grow.ts";
import { splitsHidden } from "../state/guess.ts";
import { testHidden } from "../state/hand.ts";
import { isHandMade } from "../state/myTrees.ts";
import { treeIsOverdue } from "../state/overdue.ts";
import { shown as onPage, setView } from "../state/store.ts";
import { trailing } from "../state/trailing.ts";
import { methodOf } from "../state/work.ts";
import { Button } from "../ui/Button.tsx";
import { asLink } from "../ui/link.tsx";
import { Rich } from "../ui/Rich.tsx";
import { Guard } from "./Guard.tsx";
import type { Entry } from "./registry.ts";

interface Props {
  entry: Entry;
  shown: Shown;
}

/** A view of the tree on the page, which it may trail. */
export function ViewOf({ entry, trails }: { entry: Entry; trails?: boolean }) {
  const current = (trails ? trailing.shown : onPage).value;
  return current ? <ViewFrame entry={entry} shown={current} /> : null;
}

/** A view, with a word on which tree it is about. If it would give away what is hidden, the way to reveal that. */
function ViewFrame({ entry, shown }: Props) {
  const { label, View } = entry;
  const secret = useSecret(entry);
  if (secret) {
    return (
      <>
        <h2>{t(label)}</h2>
        <div class="withheld">
          <p class="muted">{secret.why}</p>
          <Button small onClick={() => setView(secret.revealed)}>
            {secret.reveal}
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <TreeNote entry={entry} shown={shown} />
      <Guard>
        <View shown={shown} />
      </Guard>
    </>
  );
}

/** Why such a view must wait, if it must, and what would reveal it. */
export function useSecret({ tellsSplits, tellsTest }: Pick<Entry, "tellsSplits" | "tellsTest">) {
  if (tellsSplits && splitsHidden.value) {
    return { why: t("frame-splits-hidden"), reveal: t("guess-stop"), revealed: { guessing: undefined } };
  }
  if (tellsTest && testHidden.value) {
    return { why: t("frame-test-hidden"), reveal: t("frame-reveal"), revealed: { sealed: undefined } };
  }
}

/** The tree on all rows, with the settings that the controls show, goes without saying. */
function TreeNote({ entry: { followsFold, scoresByFolds }, shown: { work } }: Props) {
  const { fold, testing, hand } = work;
  if (treeIsOverdue.value) return <p class="which-tree">{t("frame-previous-tree")}</p>;
  if (scoresByFolds && testing.kind === "folds" && (hand.building || isHandMade(work))) {
    return <p class="which-tree">{t("frame-folds-ignore-hand")}</p>;
  }
  if (!followsFold || fold === undefined) return null;
  return (
    <p class="which-tree">
      <Rich
        message={message(methodOf(work) ? "frame-fold-trees" : "frame-fold-tree", { fold: fold + 1 })}
        parts={{ leave: asLink(() => showFold(undefined)) }}
      />
    </p>
  );
}
