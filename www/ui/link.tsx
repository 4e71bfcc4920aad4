import type { ComponentChildren } from "preact";

/** A part for `Rich`, which makes the words between a message's tags do something. */
export const asLink = (onClick: () => unknown) => (words: ComponentChildren) => (
  <button type="button" class="link" onClick={onClick}>
    {words}
  </button>
);
