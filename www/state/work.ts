// Everything that determines the screen, as plain data.
import type { Hand, ReadOptions, RoleChoices, Settings, Spec, Testing, Wording } from "../engine/types.ts";
import { type FileRef, numberOf, type Source, sampleOf } from "./files.ts";

export const WORK_VERSION = 1;

/** The children taken from the root to a node. Unlike an index, it still means something in a regrown tree. */
export type Path = number[];

export interface Work {
  version: typeof WORK_VERSION;
  source: Source;
  reading: ReadOptions;
  roles: RoleChoices;
  settings: Required<Pick<Settings, "options">> & Settings;
  testing: Exclude<Testing, { kind: "file" }> | { kind: "file"; file: FileRef };
  seed: number;
  hand: Required<Hand>;
  /** The fold whose own tree shows. */
  fold?: number;
  wording: Required<Wording>;
  view: View;
}

export interface View {
  /** How many splits show. Without it, the finished tree. */
  step?: number;
  /** The part of the next step that is playing, in Present. */
  beat?: "rivals" | "winner";
  selected?: Path;
  folded: Path[];
  /** The side panel's tab. Without it, the first. */
  tab?: string;
  /** The charts below the tree. */
  charts: string[];
  /** A view that takes the whole width, in place of the tree. */
  screen?: string;
  /** A split's scores stay hidden until it is made. */
  guessing?: boolean;
  /** The rows set aside stay unscored until someone asks. */
  sealed?: boolean;
  /** The columns of the regions chart. Without them, the tree's most important. */
  axes?: { x: number; y: number };
  /** The page of a lesson that is open, and the answer that was picked on it. */
  lesson?: { id: string; page: number; answer?: number };
  presenting: boolean;
  /** What the projector shows beside the tree and the step's sentence. */
  present: { beats: boolean; panel: boolean; charts: boolean; running: boolean; controls: boolean };
}

export const emptyHand = (): Work["hand"] => ({ decisions: [], building: false, cuts: [], verdicts: 0 });

/** The work that a table starts with. */
export function newWork(source: Source): Work {
  const sample = sampleOf(source);
  return {
    version: WORK_VERSION,
    source,
    reading: { countColumn: sample?.countColumn },
    roles: { target: sample?.target },
    settings: { recipe: sample?.recipe, options: {} },
    testing: { kind: "folds", count: 5, shuffle: true },
    seed: 0,
    hand: emptyHand(),
    wording: { decimals: 3, countsOnly: false },
    view: {
      folded: [],
      charts: ["folds"],
      presenting: false,
      present: { beats: false, panel: false, charts: false, running: true, controls: false },
    },
  };
}

export const firstWork = () => newWork({ kind: "sample", id: "penguins" });

export function specOf({ source, reading, roles, settings, testing, seed, hand, fold, wording }: Work): Spec {
  return {
    file: numberOf(source, reading),
    roles,
    settings,
    testing: testing.kind === "file" ? { kind: "file", file: numberOf(testing.file) } : testing,
    seed,
    hand,
    fold,
    wording,
  };
}

/** Whether two works differ in their view at most. */
export const sameSpec = (a: Work, b: Work) => JSON.stringify(specOf(a)) === JSON.stringify(specOf(b));
