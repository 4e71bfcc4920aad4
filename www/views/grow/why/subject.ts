import type { Choice } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { takesChoices } from "../../../state/work.ts";
import { shortName } from "../../../ui/names.ts";

/** The node that an explanation is about. */
export interface Subject {
  shown: Shown;
  node: number;
  step: number;
  /** Nothing may give away which question is best. */
  hidden: boolean;
}

const LONGEST_NAME = 200;

export const columnName = ({ shown }: Subject, column: number) => shortName(shown.table, column).slice(0, LONGEST_NAME);

export const showsFigures = ({ shown, hidden }: Subject) => !hidden && !shown.work.wording.countsOnly;

export const canDecide = ({ shown, node }: Subject) => takesChoices(shown.work) && shown.tree.outline.rows[node] !== 0;

export const sameChoice = (a: Choice | null | undefined, b: Choice | null | undefined) =>
  JSON.stringify(a) === JSON.stringify(b);
