// Turns a place in a lesson into work, and moves between places.
import { signal } from "@preact/signals";
import { replaceWork } from "../../state/actions.ts";
import { open, setView, view, work } from "../../state/store.ts";
import { newWork, type View, type Work } from "../../state/work.ts";
import { lessons } from "./content/index.ts";
import type { Lesson, Scene } from "./lesson.ts";

export type Place = NonNullable<View["lesson"]>;

/** What was on the page before the lessons began. */
export const workBefore = signal<Work>();

export const lessonAt = (place: Place | undefined) => lessons.find(({ id }) => id === place?.id);

/** The page after the last question is the ending. */
function sceneAt({ questions }: Lesson, { page, answer }: Place): Scene {
  const scenes = questions.flatMap(({ scene, reveal }) => [scene, reveal]);
  const scene: Scene = Object.assign({}, ...scenes.slice(0, 2 * page + (answer === undefined ? 1 : 2)));
  return page < questions.length ? scene : { ...scene, guessing: false };
}

function workAt(lesson: Lesson, place: Place): Work {
  const {
    recipe,
    options = {},
    keep = [],
    decisions = [],
    step,
    focus,
    guessing,
    tab,
    charts = [],
  } = sceneAt(lesson, place);
  const next = newWork({ kind: "sample", id: lesson.sample });
  const { presenting, present } = view.peek();
  return {
    ...next,
    roles: { ...next.roles, keep },
    settings: { recipe: recipe ?? next.settings.recipe, options },
    hand: { ...next.hand, decisions },
    view: {
      ...next.view,
      step: step === "all" ? undefined : step,
      selected: focus === "step" ? undefined : focus,
      guessing,
      tab,
      charts,
      lesson: place,
      presenting,
      // The questions speak of the panel and the charts.
      present: presenting ? { ...present, panel: true, charts: true } : present,
    },
  };
}

/** Whatever someone built by hand is put aside with a way back. The lesson's own choices need none. */
function leaveFor(next: Work): Promise<boolean> {
  const { hand, view } = work.peek();
  const lesson = lessonAt(view.lesson);
  const own = lesson && view.lesson && workAt(lesson, view.lesson).hand;
  return JSON.stringify(hand) === JSON.stringify(own) ? open(next) : replaceWork(next);
}

export async function goTo(lesson: Lesson, page: number, answer?: number): Promise<void> {
  const before = work.peek();
  const opened = await leaveFor(workAt(lesson, { id: lesson.id, page, answer }));
  if (opened && !before.view.lesson) workBefore.value = before;
}

/** Tells the answer, as if none had been picked, or else turns to the next question. */
export async function goOn(lesson: Lesson, { page, answer }: Place): Promise<void> {
  const question = lesson.questions[page];
  if (question) await (answer === undefined ? goTo(lesson, page, question.answers.length) : goTo(lesson, page + 1));
}

export async function goBack(lesson: Lesson, { page, answer }: Place): Promise<void> {
  if (answer !== undefined) await goTo(lesson, page);
  else if (page > 0) await goTo(lesson, Math.min(page, lesson.questions.length) - 1);
}

/** Leaves the page as the lesson set it up, to go on alone. */
export function closeLesson(): void {
  const { charts } = view.peek();
  setView({ lesson: undefined, guessing: undefined, charts: [...new Set(["folds", ...charts])] });
}

export async function returnToWork(before: Work): Promise<void> {
  const { presenting, present } = view.peek();
  if (await leaveFor({ ...before, view: { ...before.view, presenting, present } })) workBefore.value = undefined;
}
