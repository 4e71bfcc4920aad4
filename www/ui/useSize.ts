import { useCallback, useRef, useState } from "preact/hooks";
import { afterPaint } from "../engine/busy.ts";

export interface Size {
  width: number;
  height: number;
}

/**
 * Gives a `ref` for an element, and that element's inner size, which is 0 by 0 until it is on the page. A change of up
 * to `slack` pixels is told only after the frame that has it, which then need not be laid out twice.
 */
export function useSize(slack = 0): [(element: Element | null) => void, Size] {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const observer = useRef<ResizeObserver | undefined>(undefined);
  const ref = useCallback((element: Element | null) => {
    observer.current?.disconnect();
    if (!element) return;
    let told: Size | undefined;
    const tell = () => {
      const { clientWidth: width, clientHeight: height } = element;
      told = { width, height };
      setSize((before) => (before.width === width && before.height === height ? before : { width, height }));
    };
    observer.current = new ResizeObserver(() => {
      const change = told?.height && Math.hypot(told.width - element.clientWidth, told.height - element.clientHeight);
      if (change && change <= slack) afterPaint(() => element.isConnected && tell());
      else tell();
    });
    observer.current.observe(element);
    // The observer first reports in the next frame.
    tell();
  }, []);
  return [ref, size];
}
