import type { ComponentChildren } from "preact";
import { list, message, say, t } from "../../../../locales/say.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useCards } from "../../../state/cards.ts";
import type { Tabled } from "../../../state/grow.ts";
import { step } from "../../../state/position.ts";
import { at, hasGrown, nodeAt, shapeOf } from "../../../state/shape.ts";
import { useView } from "../../../state/useView.ts";
import type { Path } from "../../../state/work.ts";
import { TreeCanvas } from "../../../tree/TreeCanvas.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { heldOutScore } from "../../../ui/scores.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { useEnsemble } from "./useEnsemble.tsx";

/** Leave-one-out has a fold for each row, however many there are. */
const MOST_FOLDS = 1000;

interface Props {
  name: string;
  grown: Tabled | undefined;
  changes: string[];
  differs: Path | undefined;
  waiting: ComponentChildren;
  children: ComponentChildren;
}

export function Side({ name, grown: whole, changes, differs, waiting, children }: Props) {
  const { grown, strip, size } = useEnsemble(whole);
  const isStepped = useView((view) => view.step !== undefined);
  const now = Math.min(isStepped ? step.value : Infinity, grown?.tree.steps ?? 0);
  const stepped = grown && isStepped ? at(shapeOf(grown.tree).nodeOfStep, now) : undefined;
  const cardOf = useCards(grown, [stepped ?? 0]);
  const story = now === 0 ? grown?.tree.opening : cardOf(stepped ?? 0)?.story;
  const differing = grown && differs && nodeAt(grown.tree, differs);
  const node = grown && differing !== undefined && hasGrown(grown.tree, differing, now) ? differing : undefined;
  return (
    <section class="compare-side" aria-label={name}>
      <div class="compare-head">
        <h2>{name}</h2>
        <p class="compare-changes spacer">{changes.join(" · ")}</p>
        {children}
      </div>
      {waiting}
      {strip}
      {grown && whole && (
        <>
          <TreeCanvas
            grown={grown}
            step={now}
            label={name}
            marked={node === undefined ? undefined : { node, label: t("compare-mark") }}
            follow={stepped ?? node}
          />
          {isStepped && (
            <p class="compare-story">{step.value > now ? t("compare-finished") : <Rich message={story?.sentence} />}</p>
          )}
          {now < grown.tree.steps ? (
            <p class="compare-scores">
              {story && <Rich message={message("compare-so-far", { score: story.running.training })} />}
            </p>
          ) : (
            <Scores grown={whole} size={size} />
          )}
        </>
      )}
    </section>
  );
}

function Scores({ grown: { spec, tree, table }, size }: { grown: Tabled; size: string | undefined }) {
  const asked = useAnswer(() => ({ kind: "scores", spec, curves: false }));
  const scores = asked.latest;
  const notes = scores ? [...(scores.twins ? [scores.twins] : []), ...scores.notes] : [];
  const folds = scores && scores.folds.length > 1 ? scores.folds : [];
  return (
    <div class="compare-scores">
      <div class={asked.pending ? "stale" : undefined}>
        <p>
          {scores && (
            <>
              <Rich message={heldOutScore(scores, table.task)} /> <span class="muted">{say(scores.spread)}</span>
            </>
          )}
          {!scores && !asked.pending && !asked.problem && t("compare-untested")}
        </p>
        <p class="muted">{size ?? t("compare-size", { leaves: tree.leafCount, depth: tree.depth })}</p>
      </div>
      {folds.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol class={asked.pending ? "stale" : undefined} aria-label={t("compare-folds")} tabIndex={0}>
          {folds.slice(0, MOST_FOLDS).map(({ score }, fold) => (
            <li key={fold}>
              <span class="muted">{t("folds-name", { fold: fold + 1 })}</span> {say(score.text)}
            </li>
          ))}
          {folds.length > MOST_FOLDS && <li>{t("list-more", { count: folds.length - MOST_FOLDS })}</li>}
        </ol>
      )}
      <Waiting on={asked} />
      {notes.length > 0 && <p class="caution">{say(list("sentences", notes))}</p>}
    </div>
  );
}
