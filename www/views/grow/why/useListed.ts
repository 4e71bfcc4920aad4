import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../../../ui/useSize.ts";

interface Rows {
  count: number;
  /** This many fill the list on a laptop's screen. */
  usual: number;
  /** The least height of one, in pixels. */
  lowest: number;
}

/**
 * For a list that scrolls, and whose content changes with every step. Until it is scrolled, only the rows that fill it
 * need be drawn. The row at `place` is kept in view.
 */
export function useListed({ count, usual, lowest }: Rows, place: number, content: unknown) {
  const box = useRef<Element | null>(null);
  const [measure, { height }] = useSize();
  const [scrolled, setScrolled] = useState(false);
  const list = useCallback((element: Element | null) => {
    box.current = element;
    measure(element);
  }, []);

  useLayoutEffect(() => {
    // The usual case needs no measuring, which would lay the page out an extra time.
    const row = (place > 0 || scrolled) && box.current?.children[Math.max(0, place)];
    if (!box.current || !(row instanceof HTMLElement)) return;
    // Unlike scrollIntoView, this leaves the page itself where it is.
    const least = row.offsetTop + row.offsetHeight - box.current.clientHeight;
    box.current.scrollTop = Math.max(least, Math.min(box.current.scrollTop, row.offsetTop));
  }, [place, content]);

  return {
    list,
    listed: scrolled ? count : Math.max(usual, Math.ceil(height / lowest), place + 1),
    onScroll: () => setScrolled((box.current?.scrollTop ?? 0) > 0),
  };
}
