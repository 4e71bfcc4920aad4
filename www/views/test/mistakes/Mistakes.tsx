import "./mistakes.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import type { MistakesView, Spec, WhichRows } from "../../../engine/types.ts";
import { useAnswer } from "../../../engine/useAnswer.ts";
import { useKept } from "../../../engine/useKept.ts";
import { setTesting, showFold } from "../../../state/actions.ts";
import type { Shown } from "../../../state/grow.ts";
import { MAIN, specOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { RowPath } from "../../../ui/RowPath.tsx";
import { RowsTable } from "../../../ui/RowsTable.tsx";
import { clip } from "../../../ui/text.ts";
import { Unfinished } from "../../../ui/Unfinished.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { Confusion } from "./Confusion.tsx";
import type { Cell } from "./Matrix.tsx";
import { Misses } from "./Misses.tsx";

export function Mistakes({ shown }: { shown: Shown }) {
  const spec = specOf(shown.work, MAIN);
  const asked = useAnswer(() => ({ kind: "mistakes", spec }));
  const kept = useKept(asked, undefined);
  if (kept?.value && !asked.progress) {
    return (
      <div class={asked.pending ? "stale" : undefined}>
        <Judged shown={shown} spec={spec} mistakes={kept.value} />
      </div>
    );
  }
  if (asked.pending || asked.problem) return <Waiting on={asked} />;
  return (
    <div class="stack">
      <p>{t("mistakes-untested")}</p>
      {shown.work.testing.kind === "none" && (
        <div class="row">
          <Button onClick={() => setTesting({ kind: "folds", count: 5, shuffle: true })}>
            {t("mistakes-test-on-folds", { folds: 5 })}
          </Button>
        </div>
      )}
    </div>
  );
}

interface Picked {
  /** The spec that it was picked under. */
  subject: string;
  cell?: Cell;
  row?: number;
}

function Judged({ shown, spec, mistakes }: { shown: Shown; spec: Spec; mistakes: MistakesView }) {
  const subject = JSON.stringify(spec);
  const [last, setPicked] = useState<Picked>();
  const { cell, row } = last?.subject === subject ? last : ({} as Picked);
  const pickRow = (row: number) => setPicked({ subject, cell, row });
  const classes = mistakes.kind === "classes" ? mistakes.classes : [];
  const which: WhichRows | undefined =
    mistakes.kind === "numbers" ? { kind: "misses" } : cell && { kind: "judged", ...cell };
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
        <Confusion view={mistakes} picked={cell} onPick={(cell) => setPicked({ subject, cell })} />
      ) : (
        <Misses points={mistakes.points} picked={row} onPick={pickRow} />
      )}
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
            leading={shown.tree.importances.map(({ column }) => column)}
            picked={row}
            onPick={({ index }) => pickRow(index)}
          />
        </div>
      )}
      {row !== undefined && <HeldOutRow key={row} shown={shown} spec={spec} row={row} />}
    </div>
  );
}

/** Opens the tree that this row tested, and follows the row through it. */
function HeldOutRow({ shown, spec, row }: { shown: Shown; spec: Spec; row: number }) {
  const { table, work } = shown;
  const columns = [...table.columns.keys()];
  const which = { kind: "held-out", row } as const;
  const found = useAnswer(() => ({ kind: "rows", spec, which, columns, start: 0, count: 1 })).value?.rows[0];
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
          inTestFile: work.testing.kind === "file",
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
