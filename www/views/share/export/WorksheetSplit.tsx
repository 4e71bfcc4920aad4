import type { ComponentChildren } from "preact";
import { list, type Message, message, type PlainId, say, t } from "../../../../locales/say.ts";
import type { Card } from "../../../engine/types.ts";
import { Arithmetic } from "../../../ui/Arithmetic.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { type Exercise, onPaper } from "./exercises.ts";

/** The figures that are worked out for a whole question, each with its heading. */
type Result = [PlainId, "after" | "gain" | "score"];

const GAIN: Result[] = [
  ["worksheet-heading-after", "after"],
  ["worksheet-heading-gain", "gain"],
];
const RESULTS: Record<string, Result[]> = {
  "gini-unweighted": [["worksheet-heading-sum", "score"]],
  "gain-ratio": [...GAIN, ["worksheet-heading-ratio", "score"]],
};

/** The figure alone, without the name of the measure. */
const impurityOf = ({ impurity }: Card) =>
  typeof impurity === "object" && "args" in impurity ? impurity.args.find(([name]) => name === "value")?.[1] : impurity;

interface Props {
  exercise: Exercise;
  place: number;
  criterion: string;
  classes: string[];
  solved: boolean;
}

/** The table that a pupil fills in for one split or, `solved`, its key. */
export function WorksheetSplit({ exercise, place, criterion, classes, solved }: Props) {
  const { card, way, questions, asked, remarks } = exercise;
  const results = RESULTS[criterion] ?? GAIN;
  const headings = [
    t("worksheet-column"),
    t("worksheet-branch"),
    ...(classes.length > 0 ? classes.map(onPaper) : [t("worksheet-mean")]),
    t("worksheet-rows"),
    t("worksheet-impurity", { criterion }),
    ...results.map(([heading]) => t(heading)),
  ];
  const answer = (value: Message | undefined) => solved && <b>{say(value)}</b>;
  const figures = (of: Card) => [...(classes.length > 0 ? of.counts : [of.prediction]), of.rows, impurityOf(of)];
  const cells = (of: Card) => figures(of).map((figure, index) => <td key={index}>{answer(figure)}</td>);
  const [number, question] = [place + 1, asked ? onPaper(asked.question) : t("worksheet-no-question")];
  const title =
    way.length > 0
      ? message("worksheet-later-split", { number, answers: list("and", way) })
      : message("worksheet-first-split", { number });
  return (
    <div class="sheet-split">
      <h4>
        <Rich message={title} parts={{ detail: (words: ComponentChildren) => <span>{words}</span> }} />
      </h4>
      <table>
        <thead>
          <tr>
            {headings.map((heading, index) => (
              <th key={index}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th colSpan={2} scope="row">
              {t("worksheet-before")}
            </th>
            {cells(card)}
            <td class="unused" colSpan={results.length} />
          </tr>
        </tbody>
        {questions.map(({ name, trial: { children }, ...rival }) => (
          <tbody key={rival.column}>
            {children.map((child, index) => (
              <tr key={index}>
                {index === 0 && (
                  <th rowSpan={children.length} scope="rowgroup">
                    {onPaper(name)}
                  </th>
                )}
                <th scope="row">{onPaper(child.answer)}</th>
                {cells(child)}
                {index === 0 &&
                  results.map(([, figure]) => (
                    <td key={figure} rowSpan={children.length}>
                      {answer(rival[figure])}
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p class="sheet-verdict">
        <Rich
          message={exercise.byHand ? message("worksheet-by-hand", { question }) : message("worksheet-best")}
          parts={{ blank: <span class="blank">{answer(question)}</span> }}
        />
      </p>
      {solved && asked && <Arithmetic lines={asked.arithmetic.filter(({ detail }) => !detail)} />}
      {solved && <p>{say(list("sentences", remarks))}</p>}
    </div>
  );
}
