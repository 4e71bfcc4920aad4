import { message, type PlainId, t } from "../../../../locales/say.ts";
import { nameOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { type Exercise, onPaper, type Sheet } from "./exercises.ts";
import { WorksheetRows } from "./WorksheetRows.tsx";
import { WorksheetSplit } from "./WorksheetSplit.tsx";

const METHODS: Record<string, PlainId[]> = {
  gini: ["worksheet-gini", "worksheet-after-gini", "worksheet-largest-gain"],
  entropy: ["worksheet-entropy", "worksheet-after-entropy", "worksheet-largest-gain"],
  error: ["worksheet-error", "worksheet-after-error", "worksheet-largest-gain"],
  variance: ["worksheet-variance", "worksheet-after-variance", "worksheet-largest-gain"],
  "gini-unweighted": ["worksheet-gini", "worksheet-smallest-sum"],
  "gain-ratio": ["worksheet-entropy", "worksheet-after-entropy", "worksheet-ratio", "worksheet-largest-ratio"],
};

export function Worksheet({ shown, sheet, splits }: { shown: Shown; sheet: Sheet; splits: number }) {
  const { tree, work } = shown;
  const criterion = tree.settings.find(({ name }) => name === "criterion")?.value ?? "";
  const [first, ...later] = sheet.exercises.slice(0, splits);
  const table = onPaper(nameOf(work.source));
  const target = onPaper(shown.table.columns[shown.table.target]?.name);
  const split = (exercise: Exercise, place: number, solved = false) => (
    <WorksheetSplit key={place} {...{ exercise, place, criterion, solved }} classes={tree.classes} />
  );
  return (
    <div class="worksheet">
      <div class="sheet">
        <div class="sheet-head">
          <h3>{t("worksheet-heading", { table })}</h3>
          <p>
            <Rich message={message("worksheet-name")} parts={{ blank: <span class="blank" /> }} />
          </p>
        </div>
        <p>
          <Rich message={message("worksheet-task", { target, decimals: work.wording.decimals })} />
        </p>
        <ul class="sheet-method">
          {METHODS[criterion]?.map((line) => (
            <li key={line}>{t(line)}</li>
          ))}
        </ul>
        <WorksheetRows table={shown.table} sheet={sheet} />
        {first && split(first, 0)}
      </div>
      {/* The rows of a later split give away the first answer, so they are on a page that can be handed out later. */}
      {later.length > 0 && <div class="sheet">{later.map((exercise, place) => split(exercise, place + 1))}</div>}
      <div class="sheet answer-key">
        <h3>{t("worksheet-key", { table })}</h3>
        <p>{t("worksheet-rounding")}</p>
        {sheet.exercises.slice(0, splits).map((exercise, place) => split(exercise, place, true))}
      </div>
    </div>
  );
}
