import "./present.css";
import { useLayoutEffect } from "preact/hooks";
import { setView, update, work } from "../../state/store.ts";
import type { View } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { Check } from "../../ui/fields.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { stopPresenting } from "./mode.ts";

const PARTS: [keyof View["present"], string][] = [
  ["beats", "Each step in beats: the rivals, the winner, the split"],
  ["running", "The count of leaves and mistakes"],
  ["panel", "The side panel"],
  ["charts", "The charts"],
  ["controls", "The settings"],
];

/** What the teacher has at hand while presenting. */
export function PresentTools() {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKeyDown = ({ key, defaultPrevented }: KeyboardEvent) => {
      if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]")) stopPresenting();
    };
    window.addEventListener("keydown", onKeyDown, { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(), { signal });
    return () => listening.abort();
  }, []);

  const { view, wording } = work.value;
  return (
    <>
      <Menu label="Show">
        {PARTS.map(([part, label]) => (
          <Check
            key={part}
            checked={view.present[part]}
            onChange={(on) => setView({ present: { ...view.present, [part]: on }, beat: undefined })}
          >
            {label}
          </Check>
        ))}
        <Check checked={wording.countsOnly} onChange={(only) => update((draft) => (draft.wording.countsOnly = only))}>
          Counts alone, with no impurity
        </Check>
      </Menu>
      <Button onClick={stopPresenting}>Exit</Button>
    </>
  );
}
