// What a worksheet on AdaBoost holds. Every figure in it is the engine's.
import { type Message, say, t } from "../../../../locales/say.ts";
import { ask } from "../../../engine/client.ts";
import { type MemberView, NodeKind, type Spec } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { specOf } from "../../../state/work.ts";
import { type SheetRows, sheetRows } from "./exercises.ts";

const ROUNDS = 3;
const MOST_LEAVES = 8;

export interface Round {
  /** One for each leaf. */
  rules: Message[];
  member: MemberView;
}

export interface RoundsSheet extends SheetRows {
  rounds: Round[];
}

/** Rejects with the reason if the ensemble does not suit a worksheet. */
export async function makeRoundsSheet(shown: Shown): Promise<RoundsSheet> {
  const rows = await sheetRows(shown);
  const { members, ending } = await ask({ kind: "ensemble", spec: shown.spec, heldOut: false, rounds: ROUNDS });
  if (members.length === 0) throw new Error(say(ending));
  const specs = members.map((_, member) => specOf({ ...shown.work, member }));
  return { ...rows, rounds: await Promise.all(specs.map((spec) => roundOf(spec, rows.rows.length))) };
}

async function roundOf(spec: Spec, count: number): Promise<Round> {
  const { leafCount, outline, cards } = await ask({ kind: "tree", spec });
  if (leafCount > MOST_LEAVES) throw new Error(t("worksheet-adaboost-too-deep", { most: MOST_LEAVES }));
  const leaves = cards.filter(({ node }) => outline.step[node] === 0 && outline.kind[node] === NodeKind.Live);
  const explained = await Promise.all(leaves.map(({ node }) => ask({ kind: "explain", spec, node })));
  return { rules: explained.map(({ rule }) => rule), member: await ask({ kind: "member", spec, start: 0, count }) };
}
