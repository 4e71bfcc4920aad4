import "./steps.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { goToStep, step, stepCount } from "../../../state/position.ts";
import { useView } from "../../../state/useView.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { figure } from "../../../ui/text.ts";
import { back, byHand, forward, next, nextLevel, playing, togglePlay } from "./moves.ts";

/** A presenter's clicker sends the page keys, which therefore step wherever the focus was left. */
const CLICKER: Record<string, () => unknown> = { PageDown: forward, PageUp: back };
const KEYS: Record<string, () => unknown> = {
  ArrowRight: forward,
  ArrowLeft: back,
  Home: () => goToStep(0),
  End: () => goToStep(stepCount.peek()),
};

function onKeyDown(event: KeyboardEvent): void {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || within("dialog, textarea")) return;
  const ownKeys = within("input:not([type=checkbox]), [role=slider], [role=grid]");
  const move = CLICKER[event.key] ?? (ownKeys ? undefined : KEYS[event.key]);
  if (!move) return;
  event.preventDefault();
  byHand(event.shiftKey && move === forward ? nextLevel : move)();
}

export function StepBar({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => {
      window.removeEventListener("keydown", onKeyDown);
      playing.value = false;
    };
  }, []);

  const [now, last] = [step.value, stepCount.value];
  const place = `Step ${figure(now)} of ${figure(last)}`;
  const untouched = useView((view) => view.step === undefined) && last > 0;
  const beat = useView((view) => view.beat);
  return (
    <div class="step-bar">
      <Button look={untouched ? "primary" : undefined} onClick={byHand(() => goToStep(0))}>
        Start
      </Button>
      <Button disabled={now === 0 && !beat} onClick={byHand(back)}>
        <Icon name="left" />
        Back
      </Button>
      <Button look={now < last ? "primary" : undefined} disabled={now === last} onClick={byHand(next)}>
        Next
        <Icon name="right" />
      </Button>
      <Button
        aria-label="Grow a whole level"
        title="Grow a whole level"
        disabled={now === last}
        onClick={byHand(nextLevel)}
      >
        <Icon name="level" />
      </Button>
      <Button class="play" disabled={last === 0} onClick={togglePlay}>
        <Icon name={playing.value ? "pause" : "play"} />
        {playing.value ? "Pause" : "Play"}
      </Button>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        min={0}
        max={last}
        value={now}
        onInput={({ currentTarget }) => byHand(() => goToStep(currentTarget.valueAsNumber))()}
      />
      <span class="step-place">{place}</span>
      {children}
    </div>
  );
}
