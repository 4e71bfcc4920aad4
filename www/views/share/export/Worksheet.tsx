import type { ComponentChildren } from "preact";
import type { Card } from "../../../engine/types.ts";
import { nameOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { Arithmetic } from "../../../ui/Arithmetic.tsx";
import type { Exercise, Sheet } from "./exercises.ts";

const SHARES = "where p₁, p₂, … are the classes' shares of the rows.";
const GINI = `Gini = 1 − p₁² − p₂² − …, ${SHARES}`;
const ENTROPY = `Entropy = − p₁ log₂ p₁ − p₂ log₂ p₂ − …, ${SHARES}`;
const after = (impurity: string) => `After = each branch's ${impurity} × its share of the rows, added up.`;
const GAIN = "Gain = before − after.";
const LARGEST_GAIN = `${GAIN} The largest gain wins.`;
const METHODS: Record<string, string[]> = {
  gini: [GINI, after("Gini"), LARGEST_GAIN],
  entropy: [ENTROPY, after("entropy"), LARGEST_GAIN],
  error: ["Error = the share of the rows that are not of the most common class.", after("error"), LARGEST_GAIN],
  variance: ["Variance = the mean of the squared distances from the mean.", after("variance"), LARGEST_GAIN],
  "gini-unweighted": [GINI, "Add up the branches' Gini, whatever their sizes. The smallest sum wins."],
  "gain-ratio": [
    ENTROPY,
    after("entropy"),
    `${GAIN} Gain ratio = gain ÷ the entropy of the branches' sizes.`,
    "Of the questions with at least the average gain, the largest ratio wins.",
  ],
};

/** A table with more rows and no more columns than this is printed in two halves, side by side. */
const HALVED = { rows: 20, columns: 5 };
const LONGEST_TEXT = 120;

const cut = (text = "") => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "Gini 0.427" as its name and its figure. */
function impurityOf({ impurity = "" }: Card) {
  const space = impurity.lastIndexOf(" ");
  return { name: capital(impurity.slice(0, space)), figure: impurity.slice(space + 1) };
}

export function Worksheet({ shown, sheet, splits }: { shown: Shown; sheet: Sheet; splits: number }) {
  const { table, tree, work } = shown;
  const criterion = tree.settings.find(({ name }) => name === "criterion")?.value ?? "";
  const [first, ...later] = sheet.exercises.slice(0, splits);
  const title = `Grow a decision tree: ${cut(nameOf(work.source))}`;
  const solve = (exercise: Exercise, place: number, solved = false) => (
    <Split key={place} exercise={exercise} place={place} classes={tree.classes} solved={solved} />
  );
  return (
    <div class="worksheet">
      <div class="sheet">
        <div class="sheet-head">
          <h3>{title}</h3>
          <p>
            Name <Blank />
          </p>
        </div>
        <p>
          Find the questions that best predict <strong>{cut(table.columns[table.target]?.name)}</strong>. Round to{" "}
          {work.wording.decimals} decimal places.
        </p>
        <ul class="sheet-method">
          {METHODS[criterion]?.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <Rows shown={shown} sheet={sheet} />
        {first && solve(first, 0)}
      </div>
      {/* The rows of a later split give away the first answer, so they are on a page that can be handed out later. */}
      {later.length > 0 && <div class="sheet">{later.map((exercise, place) => solve(exercise, place + 1))}</div>}
      <div class="sheet answer-key">
        <h3>Answer key: {cut(nameOf(work.source))}</h3>
        <p>The figures are rounded only at the end, so a pupil's last digit may differ.</p>
        {sheet.exercises.slice(0, splits).map((exercise, place) => solve(exercise, place, true))}
      </div>
    </div>
  );
}

function Rows({ shown, sheet: { columns, rows } }: { shown: Shown; sheet: Sheet }) {
  const half = rows.length > HALVED.rows && columns.length <= HALVED.columns ? Math.ceil(rows.length / 2) : rows.length;
  const parts = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length > 0);
  return (
    <div class="sheet-rows">
      {parts.map((part, index) => (
        <table key={index}>
          <thead>
            <tr>
              <th>Row</th>
              {columns.map((column) => (
                <th key={column}>{cut(shown.table.columns[column]?.name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {part.map(({ index, cells }) => (
              <tr key={index}>
                <td>{index + 1}</td>
                {cells.map((cell, column) => (
                  <td key={column}>{cut(cell) || <i>blank</i>}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

function Blank({ children }: { children?: ComponentChildren }) {
  return <span class="blank">{children}</span>;
}

interface SplitProps {
  exercise: Exercise;
  place: number;
  classes: string[];
  solved: boolean;
}

function Split({ exercise, place, classes, solved }: SplitProps) {
  const { card, way, questions, scoreName } = exercise;
  const answer = (value: string | number | undefined) => solved && <b>{value}</b>;
  const names = [...(classes.length > 0 ? classes.map(cut) : ["Mean"]), "Rows", impurityOf(card).name];
  const figures = (of: Card) => [...(classes.length > 0 ? of.counts : [of.prediction]), of.rows, impurityOf(of).figure];
  const cells = (of: Card) => figures(of).map((figure, index) => <td key={index}>{answer(figure)}</td>);
  const weighted = questions.every(({ gain }) => gain !== "");
  const ends = (question?: Exercise["questions"][number]) => [
    ...(weighted
      ? [
          ["After", question?.after],
          ["Gain", question?.gain],
        ]
      : []),
    ...(scoreName === "gain" ? [] : [[capital(scoreName), question?.score]]),
  ];
  const winner = questions.find(({ wins }) => wins);
  return (
    <div class="sheet-split">
      <h4>
        Split {place + 1}.{" "}
        <span>{way.length > 0 ? `Use only the rows with ${way.map(cut).join(", and ")}.` : "Use all the rows."}</span>
      </h4>
      <table>
        <thead>
          <tr>
            {["Column", "Branch", ...names, ...ends().map(([name]) => name)].map((name, index) => (
              <th key={index}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th colSpan={2} scope="row">
              Before the split
            </th>
            {cells(card)}
            <td class="unused" colSpan={ends().length} />
          </tr>
        </tbody>
        {questions.map((question) => {
          const { children } = question.trial;
          return (
            <tbody key={question.column}>
              {children.map((child, index) => (
                <tr key={index}>
                  {index === 0 && (
                    <th rowSpan={children.length} scope="rowgroup">
                      {cut(question.name)}
                    </th>
                  )}
                  <th scope="row">{cut(child.answer)}</th>
                  {cells(child)}
                  {index === 0 &&
                    ends(question).map(([name, figure]) => (
                      <td key={name} rowSpan={children.length}>
                        {answer(figure)}
                      </td>
                    ))}
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
      <p class="sheet-verdict">
        The best question: <Blank>{answer(cut(winner?.trial.question ?? "none"))}</Blank>
      </p>
      {solved && winner && <Arithmetic lines={winner.trial.arithmetic.filter(({ detail }) => !detail)} />}
      {solved && <p>{exercise.remarks.join(" ")}</p>}
    </div>
  );
}
