import { useRef } from "preact/hooks";
import type { Asked } from "./useAnswer.ts";

/** The last answer that came, with what it was about, so that a view can keep both until the next one comes. */
export function useKept<T, About>(asked: Asked<T>, about: About): { value: T; about: About } | undefined {
  const kept = useRef<{ value: T; about: About; subject: string } | undefined>(undefined);
  if (asked.value !== undefined) kept.current = { value: asked.value, about, subject: asked.subject };
  else if (!asked.pending || kept.current?.subject !== asked.subject) kept.current = undefined;
  return kept.current;
}
