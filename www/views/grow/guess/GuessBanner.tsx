import "./guess.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Shown } from "../../../state/grow.ts";
import { gameIsOn, lastGuess, makeGuess, nodeToGuess, pickOverdueAt } from "../../../state/guess.ts";
import { focusNode, goToStep, selectNode, step } from "../../../state/position.ts";
import { at, shapeOf } from "../../../state/shape.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { shortName } from "../../../ui/names.ts";
import { useHeldFocus } from "../../../ui/useHeldFocus.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Verdict } from "./Verdict.tsx";

/** More buttons than this, or more letters on them, would crowd out the tree. */
const MOST = { buttons: 12, letters: 240 };

export function GuessBanner({ shown }: { shown: Shown }) {
  return gameIsOn.value ? <Game shown={shown} /> : null;
}

function Game({ shown }: { shown: Shown }) {
  const { tree } = shown;
  const next = shapeOf(tree).nodeOfStep[step.value + 1];
  const guess = lastGuess.value;
  const justMade = guess?.shown === shown && at(tree.outline.step, guess.node) === step.value ? guess : undefined;
  const asking = next !== undefined && (focusNode.value === next || !justMade);
  useLayoutEffect(() => {
    if (next !== undefined && !justMade) selectNode(next);
  }, [next, tree]);

  const banner = useHeldFocus<HTMLElement>();
  return (
    <section ref={banner} class="banner guess" aria-label={t("guess-game")} aria-live="polite" tabIndex={-1}>
      {asking && (nodeToGuess.value === next ? <Question shown={shown} node={next} /> : <ChosenByHand />)}
      {!asking && justMade && <Verdict guess={justMade} />}
      {!asking && next !== undefined && (
        <Button small look="primary" onClick={() => selectNode(next)}>
          {t("guess-next")}
        </Button>
      )}
      {next === undefined && (
        <p>
          {t("guess-finished")} {tree.steps > 0 && t("guess-again")}
        </p>
      )}
    </section>
  );
}

function ChosenByHand() {
  return (
    <>
      <p>{t("guess-next-by-hand")}</p>
      <Button small look="primary" onClick={() => goToStep(step.peek() + 1)}>
        {t("guess-show-by-hand")}
      </Button>
    </>
  );
}

function Question({ shown, node }: { shown: Shown; node: number }) {
  const { spec, tree, table } = shown;
  const asked = useAnswer(() => ({ kind: "explain", spec, node }));
  const columns = (asked.value?.rivals ?? [])
    .flatMap(({ column, undrawn }) => (undrawn ? [] : column))
    .sort((a, b) => a - b);
  const nameOf = (column: number) => shortName(table, column).slice(0, 200);
  const pick = (column: number) => makeGuess({ shown, node, column });
  const [listed, setListed] = useState<number>();
  const chosen = columns.find((column) => column === listed) ?? columns[0] ?? 0;
  return (
    <>
      <p>
        <strong>{t("guess-which-column", { rows: at(tree.outline.rows, node) })}</strong>{" "}
        {pickOverdueAt.value === node && t("guess-pick-first")}
      </p>
      <Waiting on={asked} />
      {columns.length > MOST.buttons || columns.map(nameOf).join("").length > MOST.letters ? (
        <>
          <Select
            label={t("guess-list")}
            value={String(chosen)}
            options={columns.map((column) => ({ value: String(column), label: nameOf(column) }))}
            onChange={(column) => setListed(Number(column))}
          />
          <Button small look="primary" onClick={() => pick(chosen)}>
            {t("guess-listed-column")}
          </Button>
        </>
      ) : (
        columns.map((column) => (
          <Button key={column} small onClick={() => pick(column)}>
            <span class="wraps">{nameOf(column)}</span>
          </Button>
        ))
      )}
      <button type="button" class="link" onClick={() => goToStep(step.peek() + 1)}>
        {t("guess-skip")}
      </button>
    </>
  );
}
