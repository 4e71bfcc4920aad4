import "./steps.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { goToStep, step, stepCount } from "../../../state/position.ts";
import { useView } from "../../../state/useView.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { back, forward, next, nextLevel, pausing, playing, togglePlay } from "./moves.ts";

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
  pausing(event.shiftKey && move === forward ? nextLevel : move)();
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
  const place = t("steps-place", { step: now, steps: last });
  const untouched = useView((view) => view.step === undefined) && last > 0;
  const beat = useView((view) => view.beat);
  return (
    <div class="step-bar">
      <Button look={untouched ? "primary" : undefined} onClick={pausing(() => goToStep(0))}>
        {t("steps-start")}
      </Button>
      <Button disabled={now === 0 && !beat} onClick={pausing(back)}>
        <Icon name="left" />
        {t("steps-back")}
      </Button>
      <Button look={now < last ? "primary" : undefined} disabled={now === last} onClick={pausing(next)}>
        {t("steps-next")}
        <Icon name="right" />
      </Button>
      <Button
        aria-label={t("steps-level")}
        title={t("steps-level")}
        disabled={now === last}
        onClick={pausing(nextLevel)}
      >
        <Icon name="level" />
      </Button>
      <Button class="play" disabled={last === 0} onClick={togglePlay}>
        <Icon name={playing.value ? "pause" : "play"} />
        {playing.value ? t("steps-pause") : t("steps-play")}
      </Button>
      <input
        type="range"
        aria-label={t("steps-slider")}
        aria-valuetext={place}
        min={0}
        max={last}
        value={now}
        onInput={({ currentTarget }) => pausing(() => goToStep(currentTarget.valueAsNumber))()}
      />
      <span class="step-place">{place}</span>
      {children}
    </div>
  );
}
