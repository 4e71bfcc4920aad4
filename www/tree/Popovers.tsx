// What opens over the tree at the pointer: a dot's row, and a branch's list of answers.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { say } from "../../locales/say.ts";
import type { Card } from "../engine/types.ts";
import type { Tabled } from "../state/grow.ts";
import { RowCard } from "../ui/RowCard.tsx";
import type { PointedDot } from "./dots/Dots.tsx";

/** It opens toward the middle of the window, so that it stays inside. */
function AtPointer({ x, y, children }: { x: number; y: number; children: ComponentChildren }) {
  const translate = `${(-100 * x) / innerWidth}% ${y > innerHeight / 2 ? "calc(-100% - 18px)" : "18px"}`;
  return (
    <div class="at-pointer" style={{ left: `${x}px`, top: `${y}px`, translate }}>
      {children}
    </div>
  );
}

interface RowProps {
  grown: Tabled;
  pointed: ReadonlySignal<PointedDot | undefined>;
  heldOut: boolean;
}

export function PointedRow({ grown, pointed: { value }, heldOut }: RowProps) {
  if (!value) return null;
  return (
    <AtPointer {...value}>
      <RowCard grown={grown} row={value.row} heldOut={heldOut} />
    </AtPointer>
  );
}

export function AnswerList({ card: { branch }, x, y }: { card: Card; x: number; y: number }) {
  return (
    <AtPointer x={x} y={y}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul class="answer-list" aria-label={say(branch?.brief)} tabIndex={0}>
        {branch?.counted.map((answer, place) => (
          <li key={place}>{say(answer)}</li>
        ))}
      </ul>
    </AtPointer>
  );
}
