import "./steps.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { lessonAsks } from "../../../state/guess.ts";
import { goToStep, step, stepCount } from "../../../state/position.ts";
import { view } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useStepKeys } from "../../../ui/useStepKeys.ts";
import { back, forward, next, nextLevel, pausing, playing, togglePlay } from "./moves.ts";

const MOVES = { forward, back, first: () => goToStep(0), last: () => goToStep(stepCount.peek()) };

/** A button that kept the focus after a click would take the presenter's Space and Enter. */
function freeKeys({ target }: PointerEvent): void {
  if (view.peek().presenting) (target as Element).closest<HTMLElement>(".step-bar > .button")?.blur();
}

export function StepBar({ children }: { children?: ComponentChildren }) {
  const waits = lessonAsks.value;
  useStepKeys((move, withShift) => waits || pausing(withShift && move === "forward" ? nextLevel : MOVES[move])());
  useLayoutEffect(() => () => (playing.value = false), []);

  const [reached, last] = [step.value, stepCount.value];
  const canGoOn = !waits && reached < last;
  const place = t("steps-place", { step: reached, steps: last });
  const untouched = useView((now) => now.step === undefined) && last > 0;
  const beat = useView((now) => now.beat);
  return (
    <div class="step-bar" onPointerUp={freeKeys}>
      <Button look={untouched && !waits ? "primary" : undefined} disabled={waits} onClick={pausing(() => goToStep(0))}>
        {t("steps-start")}
      </Button>
      <Button disabled={waits || (reached === 0 && !beat)} onClick={pausing(back)}>
        <Icon name="left" />
        {t("steps-back")}
      </Button>
      <Button look={canGoOn ? "primary" : undefined} disabled={!canGoOn} onClick={pausing(next)}>
        {t("steps-next")}
        <Icon name="right" />
      </Button>
      <Button class="play" disabled={waits || last === 0} onClick={togglePlay}>
        <Icon name={playing.value ? "pause" : "play"} />
        {playing.value ? t("steps-pause") : t("steps-play")}
      </Button>
      {!untouched && (
        <Button aria-label={t("steps-level")} title={t("steps-level")} disabled={!canGoOn} onClick={pausing(nextLevel)}>
          <Icon name="level" />
        </Button>
      )}
      <input
        type="range"
        aria-label={t("steps-slider")}
        aria-valuetext={place}
        min={0}
        max={last}
        value={reached}
        disabled={waits}
        onInput={({ currentTarget }) => pausing(() => goToStep(currentTarget.valueAsNumber))()}
      />
      <span class="step-place">{place}</span>
      {children}
    </div>
  );
}
