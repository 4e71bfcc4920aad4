// What a lesson is. To add one, write a file in content/ and list it in content/index.ts.
import type { Work } from "../../state/work.ts";

/** How the page stands. What a scene leaves out is as in the scene before it. */
export interface Scene {
  /** Without one, the sample's own. */
  recipe?: string;
  options?: Work["settings"]["options"];
  /** Columns to use although they would be left out. */
  keep?: number[];
  decisions?: Work["hand"]["decisions"];
  /** How many splits show. */
  step?: number | "all";
  /** The path to the node that the side panel is about, or "step" for the node that was last split. */
  focus?: number[] | "step";
  /** Hides the scores of splits that are still to come. */
  guessing?: boolean;
  tab?: string;
  charts?: string[];
}

/** Text may hold **strong words**, and [terms] from the glossary. */
export interface Question {
  scene: Scene;
  ask: string;
  answers: string[];
  /** The index of the right answer. */
  right: number;
  /** The page once an answer has been picked, and what is told then. */
  reveal: Scene;
  tell: string;
}

export interface Lesson {
  id: string;
  title: string;
  about: string;
  sample: string;
  questions: Question[];
  /** What to take away, and what to try alone. */
  ending: string;
}
