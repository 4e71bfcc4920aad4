import "./mistakes.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import type { MistakesView, Spec, WhichRows } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import { showFold } from "../../../state/actions.ts";
import { ensembleView } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { setView } from "../../../state/store.ts";
import { useView } from "../../../state/useView.ts";
import { MAIN, specOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import type { Cell } from "../../../ui/Matrix.tsx";
import { RowPath } from "../../../ui/RowPath.tsx";
import { RowsTable } from "../../../ui/RowsTable.tsx";
import { Segments } from "../../../ui/Segments.tsx";
import { clip } from "../../../ui/text.ts";
import { Unfinished } from "../../../ui/Unfinished.tsx";
import { Untested } from "../../../ui/Untested.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Confusion } from "./Confusion.tsx";
import { Measures } from "./Measures.tsx";
import { Misses } from "./Misses.tsx";

export function Mistakes({ shown }: { shown: Shown }) {
  const spec = specOf(shown.work, MAIN);
  const isTested = shown.work.testing.kind !== "none";
  const training = useView((now) => now.training ?? false) || !isTested;
  const asked = useAnswer(() => ({ kind: "mistakes", spec, training }));
  const kept = useKept(asked, training);
  return (
    <div class="stack">
      {isTested ? (
        <Segments
          label={t("mistakes-which-rows")}
          value={training ? "training" : "heldOut"}
          labels={{ heldOut: t("mistakes-of-held-out"), training: t("mistakes-of-training") }}
          onChange={(rows) => setView({ training: rows === "training" || undefined })}
        />
      ) : (
        <Untested />
      )}
      {kept?.value && !asked.progress ? (
        <div class={asked.pending ? "stale" : undefined}>
          <Judged shown={shown} spec={spec} training={kept.about} mistakes={kept.value} />
        </div>
      ) : (
        <Waiting on={asked} />
      )}
    </div>
  );
}

interface Props {
  shown: Shown;
  spec: Spec;
  /** The rows are those that the main tree was grown on, and not the held-out ones. */
  training: boolean;
}

interface PickedMistake {
  /** The spec that it was picked under. */
  subject: string;
  cell?: Cell;
  row?: number;
}

function Judged({ shown, spec, training, mistakes }: Props & { mistakes: MistakesView }) {
  const subject = JSON.stringify([spec, training]);
  const [last, setPicked] = useState<PickedMistake>();
  const { cell, row } = last?.subject === subject ? last : ({} as PickedMistake);
  const pickRow = (row: number) => setPicked({ subject, cell, row });
  const classes = mistakes.kind === "classes" ? mistakes.classes : [];
  const which: WhichRows | undefined =
    mistakes.kind === "numbers" ? { kind: "misses", training } : cell && { kind: "judged", ...cell, training };
  const nameOf = (index: number) => clip(classes[index] ?? "");
  const title = cell
    ? t("mistakes-cell", { actual: nameOf(cell.actual), predicted: nameOf(cell.predicted) })
    : t("mistakes-largest");
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (cell) list.current?.scrollIntoView({ block: "nearest" });
  }, [cell]);

  return (
    <div class="stack mistakes">
      <Unfinished />
      {mistakes.kind === "classes" ? (
        <Confusion view={mistakes} training={training} picked={cell} onPick={(cell) => setPicked({ subject, cell })} />
      ) : (
        <Misses points={mistakes.points} picked={row} onPick={pickRow} />
      )}
      {!shown.work.wording.countsOnly && <Measures measures={mistakes.measures} />}
      {which && (
        <div class="stack mistakes-rows" ref={list}>
          <h3>
            {title} <span class="muted prompt">· {t("mistakes-pick-row")}</span>
          </h3>
          <RowsTable
            label={title}
            spec={spec}
            table={shown.table}
            which={which}
            classes={classes}
            leading={(ensembleView.value ?? shown.tree).importances.map(({ column }) => column)}
            picked={row}
            onPick={({ index }) => pickRow(index)}
          />
        </div>
      )}
      {row !== undefined && <PickedRow key={row} shown={shown} spec={spec} training={training} row={row} />}
    </div>
  );
}

/** Opens the tree that predicted for this row, and follows the row through it. */
function PickedRow({ shown, spec, training, row }: Props & { row: number }) {
  const { table, work } = shown;
  const columns = [...table.columns.keys()];
  const [which, start]: [WhichRows, number] = training ? [{ kind: "all" }, row] : [{ kind: "held-out", row }, 0];
  const found = useAnswer(() => ({ kind: "rows", spec, which, columns, start, count: 1 })).value?.rows[0];
  const fold = work.testing.kind === "folds" ? found?.fold : undefined;
  const isOpen = found !== undefined && fold === work.fold;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (found) void showFold(fold);
  }, [found]);
  useLayoutEffect(() => {
    if (isOpen) section.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  if (!found) return null;
  return (
    <section class="stack mistakes-path" aria-label={t("mistakes-path")} ref={section}>
      <h3>
        {t("mistakes-row", {
          row: row + 1,
          inTestFile: work.testing.kind === "file" && !training,
          actual: clip(found.cells[table.target] ?? ""),
        })}
        {fold !== undefined && <span class="muted"> · {t("mistakes-row-fold", { fold: fold + 1 })}</span>}
      </h3>
      {isOpen ? (
        <RowPath shown={shown} cells={found.cells} />
      ) : (
        <div class="row">
          <Button onClick={() => showFold(fold)}>{t("mistakes-open-fold")}</Button>
        </div>
      )}
    </section>
  );
}
