// One row's way through the tree on the page, lit there and told here.
import "./row-path.css";
import { useLayoutEffect } from "preact/hooks";
import { list, type Message, message, say, t } from "../../locales/say.ts";
import type { PredictionView, TreeView } from "../engine/types.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { useKept } from "../engine/useKept.ts";
import { member, method, rounds, stepsAddMembers } from "../state/ensemble.ts";
import type { Shown } from "../state/grow.ts";
import { look } from "../state/look.ts";
import { litNode, litParts } from "../state/pointers.ts";
import { ClassBar, Swatch } from "./classes.tsx";
import { Rich } from "./Rich.tsx";
import { clip, keepingSigns } from "./text.ts";
import { asTyped, forEngine } from "./typed.ts";
import { Unfinished } from "./Unfinished.tsx";
import { Votes } from "./Votes.tsx";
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
  const cells = given?.map((cell, place) => {
    const column = shown.table.columns[place];
    return forEngine(typed?.[place] ?? asTyped(cell, column), column);
  });
  const replies = look.value === "dots";
  return useAnswer(
    () => cells && { kind: "predict", spec: shown.spec, cells, rounds: method.value && rounds.value, replies },
  );
}

export function RowPath(props: Props) {
  const { shown } = props;
  const asked = usePrediction(props);
  const kept = useKept(asked, shown.tree);
  const leaf = kept?.about === shown.tree ? kept.value.card.node : undefined;
  const parts = leaf !== undefined && kept?.value.parts.length ? kept.value.parts : undefined;
  useLayoutEffect(() => {
    litNode.value = leaf;
    litParts.value = parts?.map(({ node }) => node);
    return () => (litNode.value = litParts.value = undefined);
  }, [leaf, parts, shown]);
  if (!kept) return <Waiting on={asked} />;

  const { path, notes, votes } = kept.value;
  const reasons = path.flatMap(({ reason }) => reason ?? []);
  return (
    <div class={asked.pending ? "stack row-path stale" : "stack row-path"}>
      {votes ? (
        <>
          <Votes votes={votes} tree={kept.about} />
          <h3>{t("members-way", { tree: member.value + 1 })}</h3>
        </>
      ) : (
        <Prediction prediction={kept.value} tree={kept.about} />
      )}
      {notes.map(say).map((note) => (
        <p key={note} class="caution">
          {clip(note, 300)}
        </p>
      ))}
      <ol aria-label={t("row-path")}>
        {reasons.slice(0, MOST_TURNS).map((reason, index) => (
          <li key={index}>{keepingSigns(clip(say(reason), 500))}</li>
        ))}
      </ol>
      {parts && (
        <ul>
          {parts.map(({ node, sentence }) => (
            <li key={node}>{keepingSigns(clip(say(sentence), 500))}</li>
          ))}
        </ul>
      )}
      {reasons.length > MOST_TURNS && <p class="muted">{t("row-path-more", { count: reasons.length - MOST_TURNS })}</p>}
      {reasons.length === 0 && <p class="muted">{t("row-path-none")}</p>}
      {!stepsAddMembers.value && <Unfinished />}
    </div>
  );
}

function Prediction({ prediction, tree }: { prediction: PredictionView; tree: TreeView }) {
  const { card, probabilities, parts } = prediction;
  const isBlend = parts.length > 0;
  const likeliest = [...probabilities.entries()]
    .filter(([, { value }]) => value > 0)
    .sort(([, a], [, b]) => b.value - a.value)
    .map(([index, { text }]) => ({
      class: clip(tree.classes[index] ?? ""),
      share: text,
      count: card.counts[index] ?? 0,
    }));
  const others = likeliest.length - MOST_SHARES;
  const listed = (word: (one: (typeof likeliest)[number]) => Message) =>
    list("commas", [
      ...likeliest.slice(0, MOST_SHARES).map(word),
      ...(others > 0 ? [message("row-path-other-classes", { count: others })] : []),
    ]);
  const shares = listed((one) => message("row-path-blend-share", one));
  const counts = listed((one) => message("ui-class-count", one));
  const weighs = tree.settings.some(({ name, value }) => name === "class-weights" && value !== "none");
  const probability = weighs ? "row-path-weighted-probability" : "row-path-probability";
  const swatch = tree.task === "classify" && <Swatch index={card.tone} />;
  return (
    <div class="row-outcome">
      <p role="status">
        <Rich message={message("row-path-predicts", { prediction: clip(say(card.prediction)) })} parts={{ swatch }} />
      </p>
      {tree.task === "classify" ? (
        <>
          <ClassBar counts={card.counts} classes={tree.classes} />
          {!isBlend && <p>{t("row-path-shares", { count: card.rows, shares: counts })}</p>}
          <p>{t(isBlend ? "row-path-blend" : probability, { shares })}</p>
        </>
      ) : (
        <p>{isBlend ? t("row-path-blend-mean") : t("row-path-mean", { count: card.rows, record: card.record })}</p>
      )}
    </div>
  );
}
