import "./steps.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { message, t } from "../../../../locales/say.ts";
import { member, perRound, stepsAddMembers } from "../../../state/ensemble.ts";
import { lessonAsks } from "../../../state/guess.ts";
import { view } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useStepKeys } from "../../../ui/useStepKeys.ts";
import { back, course, forward, next, nextLevel, pausing, playing, toFirst, togglePlay, toLast } from "./moves.ts";

const MOVES = { forward, back, first: toFirst, last: toLast };

/** A button that kept the focus after a click would take the presenter's Space and Enter. */
function freeKeys({ target }: PointerEvent): void {
  if (view.peek().presenting) (target as Element).closest<HTMLElement>(".step-bar > .button")?.blur();
}

/** It names a tree only if that is the one which is open. */
function roundPlace(step: number, steps: number): string {
  const rounds = perRound.value > 1;
  if (Math.floor(member.value / perRound.value) === step - 1) return t("members-place", { step, steps, rounds });
  return t("members-added", { step, size: message("members-count", { count: steps, rounds }) });
}

export function StepBar({ children }: { children?: ComponentChildren }) {
  const waits = lessonAsks.value;
  useStepKeys((move, withShift) => waits || pausing(withShift && move === "forward" ? nextLevel : MOVES[move])());
  useLayoutEffect(() => () => (playing.value = false), []);

  const { first, reached, last, isUntouched, goTo } = course.value;
  const canGoOn = !waits && reached < last;
  const place = stepsAddMembers.value ? roundPlace(reached, last) : t("steps-place", { step: reached, steps: last });
  const untouched = isUntouched && last > first;
  const beat = useView((now) => now.beat);
  return (
    <div class="step-bar" onPointerUp={freeKeys}>
      <Button look={untouched && !waits ? "primary" : undefined} disabled={waits} onClick={pausing(toFirst)}>
        {t("steps-start")}
      </Button>
      <Button disabled={waits || (reached <= first && !beat)} onClick={pausing(back)}>
        <Icon name="left" />
        {t("steps-back")}
      </Button>
      <Button look={canGoOn ? "primary" : undefined} disabled={!canGoOn} onClick={pausing(next)}>
        {t("steps-next")}
        <Icon name="right" />
      </Button>
      <Button class="play" disabled={waits || last <= first} onClick={togglePlay}>
        <Icon name={playing.value ? "pause" : "play"} />
        {playing.value ? t("steps-pause") : t("steps-play")}
      </Button>
      {!untouched && !stepsAddMembers.value && (
        <Button aria-label={t("steps-level")} title={t("steps-level")} disabled={!canGoOn} onClick={pausing(nextLevel)}>
          <Icon name="level" />
        </Button>
      )}
      <input
        type="range"
        aria-label={t("steps-slider")}
        aria-valuetext={place}
        min={first}
        max={last}
        value={reached}
        disabled={waits}
        onInput={({ currentTarget }) => pausing(() => goTo(currentTarget.valueAsNumber))()}
      />
      <span class="step-place">{place}</span>
      {children}
    </div>
  );
}
