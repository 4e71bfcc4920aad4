import type { Shown } from "../state/grow.ts";
import { testSealed } from "../state/hand.ts";
import { setView } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Guard } from "./Guard.tsx";
import type { Entry } from "./registry.ts";

/** A view or, if it would give away a score that is sealed, the way to reveal it. */
export function UnlessSealed({ entry: { label, View, tellsTest }, shown }: { entry: Entry; shown: Shown }) {
  if (!tellsTest || !testSealed.value)
    return (
      <Guard>
        <View shown={shown} />
      </Guard>
    );
  return (
    <>
      <h2>{label}</h2>
      <div class="sealed">
        <p class="muted">
          Hidden until your tree is ready. Once you have looked, a change to it is no longer tested fairly.
        </p>
        <Button small onClick={() => setView({ sealed: undefined })}>
          Reveal
        </Button>
      </div>
    </>
  );
}
