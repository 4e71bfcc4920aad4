import type { ComponentChildren } from "preact";
import { message, say, t } from "../../../../locales/say.ts";
import type { Spec, TreeView } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import type { Tabled } from "../../../state/grow.ts";
import { nodeAt } from "../../../state/shape.ts";
import type { Path } from "../../../state/work.ts";
import { TreeCanvas } from "../../../tree/TreeCanvas.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";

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

export function Side({ name, grown, changes, differs, waiting, children }: Props) {
  const node = grown && differs && nodeAt(grown.tree, differs);
  return (
    <section class="compare-side" aria-label={name}>
      <div class="compare-head">
        <h2>{name}</h2>
        <p class="compare-changes spacer" title={changes.join(" · ")}>
          {changes.join(" · ")}
        </p>
        {children}
      </div>
      {waiting}
      {grown && (
        <>
          <TreeCanvas
            grown={grown}
            label={name}
            marked={node === undefined ? undefined : { node, label: t("compare-mark") }}
            follow={node}
          />
          <Scores spec={grown.spec} tree={grown.tree} />
        </>
      )}
    </section>
  );
}

function Scores({ spec, tree }: { spec: Spec; tree: TreeView }) {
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
              <Rich message={message("compare-score", { measure: scores.measure, score: scores.overall.text })} />{" "}
              {say(scores.spread)}
            </>
          )}
          {!scores && !asked.pending && !asked.problem && t("compare-untested")}
        </p>
        <p class="muted">{t("compare-size", { leaves: tree.leafCount, depth: tree.depth })}</p>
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
      {notes.length > 0 && <p class="caution">{notes.map(say).join(" ")}</p>}
    </div>
  );
}
