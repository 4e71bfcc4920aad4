import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives a `ref` for a focusable element, which takes the keyboard's focus when a control in it goes away with it. */
export function useHeldFocus<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const holder = ref.current;
    if (!holder) return;
    let last: Element | undefined;
    const remember = ({ target }: Event) => {
      last = target as Element;
    };
    const observer = new MutationObserver(() => {
      if (last?.isConnected !== false) return;
      last = undefined;
      if (document.activeElement === document.body) holder.focus({ preventScroll: true });
    });
    holder.addEventListener("focusin", remember);
    observer.observe(holder, { childList: true, subtree: true });
    return () => {
      holder.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
  return ref;
}
