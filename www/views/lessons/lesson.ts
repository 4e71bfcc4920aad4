// What a lesson is. To add one, write a file in content/, list it in content/index.ts, and word it in lessons.ftl.
import type { PlainId } from "../../../locales/say.ts";
import type { Work } from "../../state/work.ts";

/** How the page stands. What a setup leaves out is as in the setup before it. */
export interface Setup {
  /** Without one, the sample's own. */
  recipe?: string;
  options?: Work["settings"]["options"];
  seed?: number;
  /** Columns to use although they would be left out. */
  keep?: number[];
  decisions?: Work["hand"]["decisions"];
  /** How many splits show. */
  step?: number | "all";
  /** How many rounds of an ensemble have been added, and which member is open, from 0. */
  rounds?: number | "all";
  member?: number;
  /** The path to the node that the side panel is about, or "step" for the node that was last split. */
  focus?: number[] | "step";
  /** Hides the scores of splits that are still to come. */
  guessing?: boolean;
  /** The place, and the view that is open in Grow or in Test. */
  place?: Work["view"]["place"];
  tab?: string;
  test?: string;
  axes?: Work["view"]["axes"];
  cutOff?: number;
  /** Whether the fold chart shows. */
  chart?: boolean;
}

export interface LessonQuestion {
  setup: Setup;
  /** The question alone, which the screen must not answer, and what one needs to know for it. */
  ask: PlainId;
  lead: PlainId;
  answers: PlainId[];
  /** The index of the right answer. */
  right: number;
  /** The page once an answer has been picked, and what is told then. */
  reveal: Setup;
  tell: PlainId;
  /** Small print after that. */
  aside?: PlainId;
}

export interface Lesson {
  id: string;
  title: PlainId;
  about: PlainId;
  sample: string;
  questions: LessonQuestion[];
  /** What to take away, and what to try alone. */
  ending: PlainId;
}
