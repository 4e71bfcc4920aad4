import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { glossary, type TermName } from "./glossary.ts";

const TIP_WIDTH = 280;

/** A word whose definition shows on hover, focus or touch. */
export function Term({ name, children = name }: { name: TermName; children?: ComponentChildren }) {
  const [box, setBox] = useState<DOMRect>();
  const id = useId();
  const show = (event: Event) => setBox((event.currentTarget as Element).getBoundingClientRect());
  const hide = () => setBox(undefined);
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only describes itself, and does nothing */}
      <span
        class="term"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach the definition
        tabIndex={0}
        aria-describedby={box && id}
        onMouseEnter={show}
        onFocus={show}
        onMouseLeave={hide}
        onBlur={hide}
        onKeyDown={(event) => event.key === "Escape" && hide()}
      >
        {children}
      </span>
      {box && (
        <span id={id} role="tooltip" class="tooltip" style={placeBeside(box)}>
          {glossary[name]}
        </span>
      )}
    </>
  );
}

function placeBeside({ left, top, bottom }: DOMRect) {
  return {
    maxWidth: `${TIP_WIDTH}px`,
    left: `${Math.max(8, Math.min(left, innerWidth - TIP_WIDTH - 8))}px`,
    ...(top > innerHeight / 2 ? { bottom: `${innerHeight - top + 6}px` } : { top: `${bottom + 6}px` }),
  };
}
