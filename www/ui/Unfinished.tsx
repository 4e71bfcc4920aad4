import { step, stepCount } from "../state/position.ts";
import { setView } from "../state/store.ts";

/** For a view that speaks of the finished tree, while only some of its steps show. */
export function Unfinished() {
  if (step.value >= stepCount.value) return null;
  return (
    <p class="caution">
      This is about the finished tree.{" "}
      <button type="button" class="link" onClick={() => setView({ step: undefined, beat: undefined })}>
        Show all of it
      </button>
    </p>
  );
}
