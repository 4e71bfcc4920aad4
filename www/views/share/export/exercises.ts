// What a worksheet holds. Every figure in it is the engine's.

import { type Message, message, say, t } from "../../../../locales/say.ts";
import { ask } from "../../../engine/client.ts";
import type { Card, Rival, RowView, Spec, TableView, TrialView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { lineage, shapeOf } from "../../../state/shape.ts";
import { clip } from "../../../ui/text.ts";

const MOST = { rows: 60, columns: 12, classes: 8, splits: 3, questions: 5, characters: 120 };

export const onPaper = (words: Message | undefined) => clip(say(words), MOST.characters);

export type TriedQuestion = Rival & { name: string; trial: TrialView };

export interface Exercise {
  card: Card;
  /** The questions and answers that lead to the node. */
  way: Message[];
  /** In the table's order, which gives nothing away. */
  questions: TriedQuestion[];
  /** The question that the node asks or, while it has none, the best one. */
  asked: TrialView | undefined;
  byHand: boolean;
  remarks: Message[];
}

export interface SheetRows {
  columns: number[];
  rows: RowView[];
}

export interface Sheet extends SheetRows {
  exercises: Exercise[];
}

/** The training rows. Rejects with the reason if they are too much for paper. */
export async function sheetRows({ spec, table, tree }: Shown): Promise<SheetRows> {
  const used = table.columns.flatMap(({ used }, index) => (used && index !== table.target ? [index] : []));
  const rowCount = tree.cards[0]?.rows ?? 0;
  const sizes = [
    [rowCount, MOST.rows, "worksheet-too-many-rows"],
    [used.length, MOST.columns, "worksheet-too-many-columns"],
    [tree.classes.length, MOST.classes, "worksheet-too-many-classes"],
  ] as const;
  for (const [count, most, tooMany] of sizes) if (count > most) throw new Error(t(tooMany, { count, most }));
  const columns = [...used, table.target];
  const { rows } = await ask({
    kind: "rows",
    spec,
    which: { kind: "node", node: 0 },
    columns,
    start: 0,
    count: rowCount,
  });
  return { columns, rows };
}

/** Rejects with the reason if the tree does not suit a worksheet. */
export async function makeSheet(shown: Shown): Promise<Sheet> {
  const { table, tree } = shown;
  const { columns, rows } = await sheetRows(shown);
  if (tree.steps === 0 && !tree.cards[0]?.open) throw new Error(t("worksheet-no-split"));

  // Pupils work out impurities, so they show even where the page speaks of counts alone.
  const spec = { ...shown.spec, wording: { ...shown.spec.wording, countsOnly: false } };
  const nodes = tree.steps === 0 ? [0] : [...shapeOf(tree).nodeOfStep.subarray(1, MOST.splits + 1)];
  const cards = await ask({ kind: "cards", spec, nodes });
  // A node is split after those above it, so their cards are among these.
  const wayTo = (node: number) => {
    const way = lineage(tree, node).map((above) => cards.find((card) => card.node === above));
    return way
      .slice(1)
      .map((card, depth) =>
        message("worksheet-answer", { question: onPaper(way[depth]?.question), answer: onPaper(card?.answer) }),
      );
  };
  const exercises = cards.map((card) => exerciseOn(card, wayTo(card.node), spec, table));
  return { columns, rows, exercises: await Promise.all(exercises) };
}

async function exerciseOn(card: Card, way: Message[], spec: Spec, table: TableView): Promise<Exercise> {
  const { node } = card;
  const explanation = await ask({ kind: "explain", spec, node });
  const byHand = card.byHand && explanation.asked !== undefined;
  const choice = byHand ? explanation.asked : explanation.rivals.find(({ wins }) => wins)?.choice;
  const isAsked = ({ column }: Rival) => choice !== undefined && "column" in choice && choice.column === column;
  const questions: TriedQuestion[] = [];
  for (const rival of explanation.rivals.toSorted((a, b) => Number(isAsked(b)) - Number(isAsked(a)))) {
    if (!rival.choice || questions.length === MOST.questions) continue;
    const trial = await ask({ kind: "trial", spec, node, choice: rival.choice });
    questions.push({ ...rival, name: table.columns[rival.column]?.name ?? "", trial });
  }
  questions.sort((a, b) => a.column - b.column);
  const asked = choice && (await ask({ kind: "trial", spec, node, choice }));
  // The remarks are about the algorithm's own choice.
  return { card, way, questions, asked, byHand, remarks: byHand ? [] : explanation.remarks };
}
