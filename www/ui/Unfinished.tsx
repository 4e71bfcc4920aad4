import type { ComponentChildren } from "preact";
import { message } from "../../locales/say.ts";
import { step, stepCount } from "../state/position.ts";
import { setView } from "../state/store.ts";
import { Rich } from "./Rich.tsx";

/** For a view that speaks of the finished tree, while only some of its steps show. */
export function Unfinished() {
  if (step.value >= stepCount.value) return null;
  const link = (words: ComponentChildren) => (
    <button type="button" class="link" onClick={() => setView({ step: undefined, beat: undefined })}>
      {words}
    </button>
  );
  return (
    <p class="caution">
      <Rich message={message("ui-unfinished")} parts={{ link }} />
    </p>
  );
}
