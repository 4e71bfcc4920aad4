import type { ComponentChildren } from "preact";
import { message } from "../../locales/say.ts";
import { isUnfinished } from "../state/ensemble.ts";
import { setView } from "../state/store.ts";
import { Rich } from "./Rich.tsx";

/** For a view that speaks of the finished tree, while only some of its steps show. */
export function Unfinished() {
  if (!isUnfinished.value) return null;
  const link = (words: ComponentChildren) => (
    <button type="button" class="link" onClick={() => setView({ step: undefined, rounds: undefined, beat: undefined })}>
      {words}
    </button>
  );
  return (
    <p class="caution">
      <Rich message={message("ui-unfinished")} parts={{ link }} />
    </p>
  );
}
