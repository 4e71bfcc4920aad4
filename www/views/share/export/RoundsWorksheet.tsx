import { exact, message, say, t } from "../../../../locales/say.ts";
import { optionValue } from "../../../state/catalog.ts";
import { nameOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { Arithmetic } from "../../../ui/Arithmetic.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { onPaper } from "./exercises.ts";
import type { Round, RoundsSheet } from "./rounds.ts";
import { WorksheetRows } from "./WorksheetRows.tsx";

const BLANK = { blank: <span class="blank" /> };

/** AdaBoost's first rounds. The trees are given, and the pupil works out the errors, the says and the weights. */
export function RoundsWorksheet({ shown, sheet }: { shown: Shown; sheet: RoundsSheet }) {
  const table = onPaper(nameOf(shown.work.source));
  const rate = exact(optionValue("learning-rate").replace("auto", "1"));
  const says = shown.tree.classes.length === 2 ? "worksheet-adaboost-two" : "worksheet-adaboost-many";
  const rounds = (solved: boolean) =>
    sheet.rounds.map((round, place) => <OneRound key={place} round={round} place={place} solved={solved} />);
  return (
    <div class="worksheet">
      <div class="sheet">
        <div class="sheet-head">
          <h3>{t("worksheet-adaboost-heading", { table })}</h3>
          <p>
            <Rich message={message("worksheet-name")} parts={BLANK} />
          </p>
        </div>
        <p>{t("worksheet-adaboost-task", { decimals: shown.work.wording.decimals + 1 })}</p>
        <ul class="sheet-method">
          <li>{t("worksheet-adaboost-error")}</li>
          <li>{t(says, { rate })}</li>
          <li>{t("worksheet-adaboost-scale")}</li>
        </ul>
        <WorksheetRows table={shown.table} sheet={sheet} />
        {rounds(false)}
      </div>
      <div class="sheet answer-key">
        <h3>{t("worksheet-key", { table })}</h3>
        <p>{t("worksheet-rounding")}</p>
        {rounds(true)}
      </div>
    </div>
  );
}

/** So many rows stand side by side. */
const ACROSS = 10;

function OneRound({ round: { rules, member }, place, solved }: { round: Round; place: number; solved: boolean }) {
  const { headings, rows, arithmetic, remarks } = member;
  const blocks = rows.flatMap((_, start) => (start % ACROSS ? [] : [rows.slice(start, start + ACROSS)]));
  return (
    <div class="sheet-round">
      <h4>{t("worksheet-adaboost-round", { round: place + 1 })}</h4>
      {rules.map((rule, leaf) => (
        <p key={leaf}>{say(rule)}</p>
      ))}
      {blocks.map((block, index) => (
        <table key={index}>
          <tbody>
            <tr>
              <th scope="row">{t("worksheet-row")}</th>
              {block.map(({ row }) => (
                <td key={row}>{row + 1}</td>
              ))}
            </tr>
            {/* The first heading is the target's, which the table of rows has given. */}
            {headings.slice(1).map((heading, line) => (
              <tr key={line}>
                <th scope="row">{say(heading)}</th>
                {block.map(({ row, cells }) => (
                  <td key={row}>{solved && <b>{say(cells[line + 1])}</b>}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {solved ? (
        <>
          <Arithmetic lines={arithmetic} />
          <p>{remarks.map(say).join(" ")}</p>
        </>
      ) : (
        <p class="sheet-verdict">
          <Rich message={message("worksheet-adaboost-figures")} parts={BLANK} />
        </p>
      )}
    </div>
  );
}
