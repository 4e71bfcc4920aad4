import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { definitionOf, type TermName } from "./glossary.ts";
import { zoomOf } from "./pointer.ts";

const TIP_WIDTH = 280;

/** A word whose definition shows on hover, focus or touch. */
export function Term({ name, children }: { name: TermName; children: ComponentChildren }) {
  const [place, setPlace] = useState<ReturnType<typeof placeBeside>>();
  const id = useId();
  const show = (event: Event) => setPlace(placeBeside(event.currentTarget as Element));
  const hide = () => setPlace(undefined);
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only describes itself, and does nothing */}
      <span
        class="term"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach the definition
        tabIndex={0}
        aria-describedby={place && id}
        onMouseEnter={show}
        onFocus={show}
        onMouseLeave={hide}
        onBlur={hide}
        onKeyDown={(event) => event.key === "Escape" && hide()}
      >
        {children}
      </span>
      {place && (
        <span id={id} role="tooltip" class="tooltip" style={place}>
          {definitionOf(name)}
        </span>
      )}
    </>
  );
}

function placeBeside(term: Element) {
  const [{ left, top, bottom }, zoom] = [term.getBoundingClientRect(), zoomOf(term)];
  const length = (onScreen: number) => `${onScreen / zoom}px`;
  return {
    maxWidth: `${TIP_WIDTH}px`,
    left: length(Math.max(8, Math.min(left, innerWidth - zoom * TIP_WIDTH - 8))),
    ...(top > innerHeight / 2 ? { bottom: length(innerHeight - top + 6) } : { top: length(bottom + 6) }),
  };
}
