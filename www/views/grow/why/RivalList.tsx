import { list as listOf, message, say, t } from "../../../../locales/say.ts";
import type { Explanation, Merit, Rival } from "../../../engine/types.ts";
import { Breakable } from "../../../ui/Breakable.tsx";
import { Term } from "../../../ui/Term.tsx";
import { columnName, type Subject, showsFigures } from "./subject.ts";
import { useListed } from "./useListed.ts";

interface Props {
  subject: Subject;
  explanation: Explanation;
  column: number | undefined;
  onPick: (column: number) => void;
}

/** Each column's best question, ranked or, while the scores are hidden, the bare columns in the table's order. */
export function RivalList({ subject, explanation, column, onPick }: Props) {
  const { shown, node, hidden } = subject;
  const { merit } = explanation;
  const scoreName = t(`measure-${merit}`);
  const rivals = hidden ? [...explanation.rivals].sort((a, b) => a.column - b.column) : explanation.rivals;
  const place = rivals.findIndex((rival) => rival.column === column);
  const figures = showsFigures(subject);
  const second = SECOND_FIGURE[merit];

  const widest = (figure: "after" | "gain" | "score") =>
    `${0.6 * Math.max(5, figure === "score" ? 0.8 * scoreName.length : 0, ...rivals.map((one) => say(one[figure]).length))}rem`;

  const { list, listed, onScroll } = useListed({ count: rivals.length, usual: 9, lowest: 24 }, place, explanation);
  const drawn = hidden ? rivals : rivals.slice(0, listed);

  const namedFigures = (rival: Rival) => {
    const ranked = message("measured", { measure: scoreName, value: rival.score });
    const beside = second ? [message("measured", { measure: t(`measure-${second}`), value: rival[second] ?? "" })] : [];
    return say(listOf("commas", [...beside, ranked]));
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: rivals.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const rival = rivals[to];
    if (rival) onPick(rival.column);
  };

  return (
    <section
      class={hidden ? "rivals unscored" : "rivals"}
      style={{ "--second": second && widest(second), "--score": widest("score") }}
    >
      <div class="rivals-head">
        <h2 id="rivals-title">
          {t(hidden ? "why-try-column" : "why-rivals")}{" "}
          {!figures && <span class="muted">· {t("rows", { count: shown.tree.outline.rows[node] ?? 0 })}</span>}
        </h2>
        {figures && second && (
          <span class="rival-figure second">
            <Term name={second}>{t(`measure-${second}`)}</Term>
          </span>
        )}
        {figures && (
          <span class="rival-figure">
            <Term name={merit}>{scoreName}</Term>
          </span>
        )}
      </div>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-labelledby="rivals-title"
        aria-activedescendant={place < 0 ? undefined : `rival-${place}`}
        style={{ "--unlisted": rivals.length - drawn.length }}
        onKeyDown={onKeyDown}
        onScroll={onScroll}
      >
        {drawn.map((rival, index) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
          <div
            key={index}
            id={`rival-${index}`}
            role="option"
            aria-description={figures ? namedFigures(rival) : undefined}
            aria-selected={index === place}
            aria-posinset={index + 1}
            aria-setsize={rivals.length}
            class={rival.undrawn ? "rival undrawn" : rival.wins && !hidden ? "rival wins" : "rival"}
            onClick={() => onPick(rival.column)}
          >
            <Question
              name={columnName(subject, rival.column)}
              rival={hidden ? undefined : rival}
              standing={standingOf(rival, hidden)}
            />
            {figures && second && <span class="rival-figure second muted">{` ${say(rival[second])}`}</span>}
            {figures && <span class="rival-figure">{` ${say(rival.score)}`}</span>}
          </div>
        ))}
      </div>
    </section>
  );
}

const ONE_LINE = 20;
const SHORT_CONDITION = 13;

/** What stands beside the figure that the rivals are ranked by. */
const SECOND_FIGURE: Partial<Record<Merit, "after" | "gain">> = { gain: "after", "gain-ratio": "gain" };

/** Which columns a node drew gives no score away. */
function standingOf({ undrawn, wouldWin, ties, underAverage }: Rival, hidden: boolean): string | undefined {
  if (undrawn) return t(wouldWin && !hidden ? "members-would-win" : "members-undrawn");
  if (hidden) return undefined;
  return ties ? t("why-ties") : underAverage ? t("why-low-gain") : undefined;
}

function Question({ name, rival, standing }: { name: string; rival: Rival | undefined; standing?: string }) {
  const condition = say(rival?.condition);
  const isLong = condition.length > SHORT_CONDITION;
  return (
    <span
      class={isLong ? "rival-question lengthy" : "rival-question"}
      title={isLong || name.length > ONE_LINE ? `${name} ${condition}` : undefined}
    >
      <span class={name.length > ONE_LINE ? "wraps" : "rival-name"}>
        <Breakable name={name} />
      </span>{" "}
      <span class={isLong ? "ellipsis muted" : "muted"}>{condition}</span>
      {rival?.wins && <span class="unseen"> {t("why-wins")}</span>}
      {standing && <span class="tag"> {standing}</span>}
      {rival && <span class="rival-bar" style={{ width: `${100 * Math.max(0, rival.bar)}%` }} />}
    </span>
  );
}
