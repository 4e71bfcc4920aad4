import { showFold } from "../state/actions.ts";
import type { Shown } from "../state/grow.ts";
import { Button } from "../ui/Button.tsx";

export function FoldBanner({ shown }: { shown: Shown }) {
  const { fold } = shown.work;
  if (fold === undefined) return null;
  return (
    <div class="banner">
      <p class="spacer">
        This is the tree of <strong>fold {fold + 1}</strong>. It was grown without that fold's rows, and is tested on
        them.
      </p>
      <Button small onClick={() => showFold(undefined)}>
        Return to the tree on all rows
      </Button>
    </div>
  );
}
