// What a worksheet holds. Every figure in it is the engine's.
import { ask } from "../../../engine/client.ts";
import type { Card, Rival, RowView, Spec, TableView, TrialView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { lineage, shapeOf } from "../../../state/shape.ts";
import { counted } from "../../../ui/text.ts";

const MOST = { rows: 60, columns: 12, classes: 8, splits: 3, questions: 5 };

export type Question = Rival & { name: string; trial: TrialView };

export interface Exercise {
  card: Card;
  /** The questions and answers that lead to the node. */
  way: string[];
  scoreName: string;
  /** In the table's order, which gives nothing away. */
  questions: Question[];
  remarks: string[];
}

export interface Sheet {
  columns: number[];
  rows: RowView[];
  exercises: Exercise[];
}

/** Rejects with the reason if the tree does not suit a worksheet. */
export async function makeSheet(shown: Shown): Promise<Sheet> {
  const { table, tree } = shown;
  const used = table.columns.flatMap(({ used }, index) => (used && index !== table.target ? [index] : []));
  const rowCount = tree.cards[0]?.rows ?? 0;
  const sizes = [
    [rowCount, MOST.rows, "row", "rows"],
    [used.length, MOST.columns, "column to ask about", "columns to ask about"],
    [tree.classes.length, MOST.classes, "class", "classes"],
  ] as const;
  for (const [count, most, one, many] of sizes) {
    if (count > most)
      throw new Error(`A worksheet is for at most ${counted(most, one, many)}, and this tree has ${count}.`);
  }
  if (tree.steps === 0 && !tree.cards[0]?.open)
    throw new Error("This tree makes no split, so there is nothing to work out.");

  // Pupils work out impurities, so they show even where the page speaks of counts alone.
  const spec = { ...shown.spec, wording: { ...shown.spec.wording, countsOnly: false } };
  const columns = [...used, table.target];
  const nodes = tree.steps === 0 ? [0] : [...shapeOf(tree).nodeOfStep.subarray(1, MOST.splits + 1)];
  const cards = await ask({ kind: "cards", spec, nodes });
  const { rows } = await ask({
    kind: "rows",
    spec,
    which: { kind: "node", node: 0 },
    columns,
    start: 0,
    count: rowCount,
  });
  // A node is split after those above it, so their cards are among these.
  const wayTo = (node: number) => {
    const way = lineage(tree, node).map((above) => cards.find((card) => card.node === above));
    return way.slice(1).map((card, depth) => `${way[depth]?.question}: ${card?.answer}`);
  };
  const exercises = cards.map((card) => exerciseOn(card, wayTo(card.node), spec, table));
  return { columns, rows, exercises: await Promise.all(exercises) };
}

async function exerciseOn(card: Card, way: string[], spec: Spec, table: TableView): Promise<Exercise> {
  const { node } = card;
  const { rivals, scoreName, remarks } = await ask({ kind: "explain", spec, node });
  const questions: Question[] = [];
  for (const rival of rivals.toSorted((a, b) => Number(b.wins) - Number(a.wins))) {
    if (!rival.choice || questions.length === MOST.questions) continue;
    const trial = await ask({ kind: "trial", spec, node, choice: rival.choice });
    questions.push({ ...rival, name: table.columns[rival.column]?.name ?? "", trial });
  }
  return { card, way, scoreName, remarks, questions: questions.sort((a, b) => a.column - b.column) };
}
