// Scrolls through content that is taller than a browser lets an element be.
import { useRef, useState } from "preact/hooks";

/** Within every browser's limit, on a dense screen too. */
const TALLEST = 6_000_000;
/** This near either end, the content is always where the scroll bar says. */
const END_ZONE = 100_000;
/** A move of more than this is a drag of the scroll bar. Smaller ones move the content by just as much. */
const LONGEST_STRIDE = 3000;

export interface Scroll {
  left: number;
  top: number;
  /** How far the content is shifted up, to make up for the height that it lacks. */
  skipped: number;
}

export function useLongScroll(fullHeight: number) {
  const element = useRef<HTMLDivElement>(null);
  const [, setScroll] = useState<Scroll>();
  const now = useRef<Scroll>({ left: 0, top: 0, skipped: 0 });
  const height = Math.min(fullHeight, TALLEST);
  const excess = fullHeight - height;
  const share = (place: number, of: number) => Math.max(0, Math.min(1, (place - END_ZONE) / (of - 2 * END_ZONE)));

  function onScroll(): void {
    if (!element.current) return;
    const { scrollLeft: left, scrollTop: top } = element.current;
    const along = share(top, height);
    const strides = Math.abs(top - now.current.top) <= LONGEST_STRIDE && along > 0 && along < 1;
    now.current = { left, top, skipped: strides ? now.current.skipped : Math.round(along * excess) };
    setScroll(now.current);
  }

  /** Brings this place of the full content to the top. */
  function scrollTo(place: number): void {
    const skipped = Math.round(share(place, fullHeight) * excess);
    now.current = { ...now.current, top: place - skipped, skipped };
    element.current?.scrollTo({ top: place - skipped });
    onScroll();
  }

  return { ...now.current, skipped: Math.min(now.current.skipped, excess), element, height, onScroll, scrollTo };
}
