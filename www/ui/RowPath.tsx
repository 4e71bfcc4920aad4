// One row's way through the tree on the page, lit there and told here.
import "./row-path.css";
import { useLayoutEffect } from "preact/hooks";
import type { PredictionView, TreeView } from "../engine/types.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { useKept } from "../engine/useKept.ts";
import type { Shown } from "../state/grow.ts";
import { litNode } from "../state/pointers.ts";
import { ClassBar, Swatch } from "./classes.tsx";
import { clip, counted, figure, percent } from "./text.ts";
import { asTyped } from "./typed.ts";
import { Unfinished } from "./Unfinished.tsx";
import { Waiting } from "./Waiting.tsx";

const MOST_TURNS = 50;
const MOST_SHARES = 5;

interface Props {
  shown: Shown;
  /** A row as the engine gives it. */
  cells: string[] | undefined;
  /** By column, what was typed over it. */
  typed?: Record<number, string>;
}

export function usePrediction({ shown, cells: given, typed }: Props) {
  const cells = given?.map((cell, column) => typed?.[column] ?? asTyped(cell, shown.table.columns[column]));
  return useAnswer(() => cells && { kind: "predict", spec: shown.spec, cells });
}

export function RowPath(props: Props) {
  const { shown } = props;
  const asked = usePrediction(props);
  const kept = useKept(asked, shown.tree);
  const leaf = kept?.about === shown.tree ? kept.value.card.node : undefined;
  useLayoutEffect(() => {
    litNode.value = leaf;
    return () => (litNode.value = undefined);
  }, [leaf, shown]);
  if (!kept) return <Waiting on={asked} />;

  const { path, notes } = kept.value;
  const reasons = path.flatMap(({ reason }) => reason ?? []);
  return (
    <div class={asked.pending ? "stack row-path stale" : "stack row-path"}>
      <Outcome prediction={kept.value} tree={kept.about} />
      {notes.map((note) => (
        <p key={note} class="caution">
          {clip(note, 300)}
        </p>
      ))}
      <ol aria-label="The way there">
        {reasons.slice(0, MOST_TURNS).map((reason, index) => (
          <li key={index}>{clip(reason, 500).replace(/([≤>]) /g, "$1\u00a0")}</li>
        ))}
      </ol>
      {reasons.length > MOST_TURNS && <p class="muted">And {counted(reasons.length - MOST_TURNS, "more question")}.</p>}
      {reasons.length === 0 && <p class="muted">The tree asks no question, so every row gets this answer.</p>}
      <Unfinished />
    </div>
  );
}

function Outcome({ prediction: { card }, tree }: { prediction: PredictionView; tree: TreeView }) {
  const shares = [...card.counts.entries()].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
  return (
    <div class="row-outcome">
      <p role="status">
        The tree predicts {tree.task === "classify" && <Swatch index={card.tone} />}{" "}
        <strong>{clip(card.prediction)}</strong>
      </p>
      {tree.task === "classify" && <ClassBar counts={card.counts} classes={tree.classes} />}
      <p>
        {tree.task === "regress"
          ? `That is the mean of the ${counted(card.rows, "training row")} there, ${card.record}.`
          : `Of ${counted(card.rows, "training row")} there: `}
        {shares
          .slice(0, MOST_SHARES)
          .map(
            ([index, count]) =>
              `${figure(count)}\u00a0${clip(tree.classes[index] ?? "")} (${percent(count / card.rows)})`,
          )
          .join(", ")}
        {shares.length > MOST_SHARES && `, and ${counted(shares.length - MOST_SHARES, "other class", "other classes")}`}
      </p>
    </div>
  );
}
