import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { message, say, t } from "../../../../locales/say.ts";
import type { Choice, CutView, TrialView } from "../../../engine/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { pointerIn } from "../../../ui/pointer.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { useSize } from "../../../ui/useSize.ts";
import { drawSweep, frameOf, type NumberSweep } from "./SweepPlot.tsx";
import { columnName, type Subject, showsFigures } from "./subject.ts";

interface Props {
  subject: Subject;
  column: number;
  sweep: NumberSweep;
  choice: Choice | undefined;
  trial: TrialView | undefined;
  onTry: (choice: Choice) => void;
}

const HEADING = {
  words: (words: ComponentChildren) => <span>{words}</span>,
  hint: (words: ComponentChildren) => <span class="muted ellipsis prompt">{words}</span>,
};

const rowOf = (choice: Choice | undefined) => (choice?.kind === "cut" ? choice.row : undefined);

function nearest(cuts: CutView[], distance: (cut: CutView) => number): number {
  return cuts.reduce((best, cut, index) => (distance(cut) < distance(cuts[best] ?? cut) ? index : best), 0);
}

/** The score at every threshold of a number column, with a threshold to drag. */
export function Sweep({ subject, column, sweep, choice, trial, onTry }: Props) {
  const { tree } = subject.shown;
  const { cuts } = sweep;
  const name = columnName(subject, column);
  const [measure, { width }] = useSize();
  const detail = subject.hidden ? "none" : showsFigures(subject) ? "figures" : "bare";
  const frame = useMemo(() => frameOf(sweep, tree.task, width, detail), [sweep, tree.task, width, detail]);
  const drawing = useMemo(() => drawSweep(sweep, tree.task, frame), [frame]);

  // A threshold at the average, or between the cuts that are drawn, is known only from its trial.
  const own = cuts.find((cut) => rowOf(cut.choice) === rowOf(choice));
  const fits = trial && "column" in trial.choice && trial.choice.column === column;
  const threshold = own?.threshold ?? (fits ? trial.threshold : undefined) ?? undefined;
  const score = own && (sweep.blanks === 0 || !fits) ? own.score : trial?.score;
  const place = own ? cuts.indexOf(own) : nearest(cuts, (cut) => Math.abs(cut.threshold - (threshold ?? 0)));

  // Each cut comes with the better side for its blanks, which holds only until someone sends them to one.
  const [sentIn, setSentIn] = useState<NumberSweep>();
  const sent = sentIn === sweep && choice?.kind === "cut" ? { blanks: choice.blanks } : {};
  const sendBlanks = (cut: Choice & { kind: "cut" }) => {
    setSentIn(sweep);
    onTry({ ...cut, blanks: 1 - cut.blanks });
  };

  const moveTo = (index: number) => {
    const cut = cuts[Math.max(0, Math.min(cuts.length - 1, index))];
    if (cut && cut !== own) onTry({ ...cut.choice, ...sent });
  };
  const follow = (event: MouseEvent) => {
    const { x } = pointerIn(event);
    moveTo(nearest(cuts, (cut) => Math.abs(frame.x(cut.threshold) - x)));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, End: Infinity, Home: -Infinity }[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moveTo(place + by * (event.shiftKey ? 10 : 1));
  };

  const blanks = sweep.blanks > 0 && choice?.kind === "cut" && (
    <Button small onClick={() => sendBlanks(choice)}>
      {t(choice.blanks === 0 ? "why-blanks-right" : "why-blanks-left", { count: sweep.blanks })}
    </Button>
  );
  const higher = sweep.merit === "gain";
  const isYesOrNo = cuts.length === 1 && sweep.low === 0 && sweep.high === 1 && sweep.ticks.length === 0;
  if (cuts.length === 0 || (isYesOrNo && own)) return blanks ? <div>{blanks}</div> : null;
  return (
    <section>
      <div class="why-head">
        <h2>
          <Rich message={message("why-thresholds")} parts={HEADING} />
        </h2>
        {detail !== "none" && (
          <span class="sweep-scale muted">
            {detail === "figures"
              ? t("why-score-better", { score: t(`measure-${sweep.merit}`), higher })
              : t("why-better", { higher })}
          </span>
        )}
      </div>
      <div
        ref={measure}
        class="sweep"
        style={{ height: `${frame.height}px` }}
        role="slider"
        tabIndex={0}
        aria-label={t("why-threshold-of", { name })}
        aria-valuemin={1}
        aria-valuemax={cuts.length}
        aria-valuenow={place + 1}
        aria-valuetext={trial && say(trial.question)}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          // A finger may only be scrolling the panel.
          if (event.pointerType !== "touch") follow(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)}
        onPointerUp={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)}
        onKeyDown={onKeyDown}
      >
        {width > 0 && drawing}
        {width > 0 && threshold !== undefined && (
          <div class="sweep-handle" style={{ translate: `${frame.x(threshold)}px`, height: `${frame.floor}px` }}>
            <span style={{ translate: `0 ${detail === "none" || score === undefined ? 8 : frame.y(score)}px` }} />
          </div>
        )}
      </div>
      {blanks}
    </section>
  );
}
