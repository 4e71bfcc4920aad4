import { useCallback, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** Gives a `ref` for an element, and that element's inner size, which is 0 by 0 until it is on the page. */
export function useSize(): [(element: Element | null) => void, Size] {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const observer = useRef<ResizeObserver | undefined>(undefined);
  const ref = useCallback((element: Element | null) => {
    observer.current?.disconnect();
    if (!element) return;
    observer.current = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((before) => (before.width === width && before.height === height ? before : { width, height }));
    });
    observer.current.observe(element);
  }, []);
  return [ref, size];
}
