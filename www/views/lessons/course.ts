// Turns a place in a lesson into work, and moves between places.
import { open, returnTo, setView, view, work } from "../../state/store.ts";
import { isSame, newWork, type View, type Work } from "../../state/work.ts";
import { lessons } from "./content/index.ts";
import type { Lesson, Setup } from "./lesson.ts";

export type Place = NonNullable<View["lesson"]>;

export const lessonAt = (place: Place | undefined) => lessons.find(({ id }) => id === place?.id);

/** The page after the last question is the ending. */
function setupAt({ questions }: Lesson, { page, answer }: Place): Setup {
  const setups = questions.flatMap(({ setup, reveal }) => [setup, reveal]);
  const setup: Setup = Object.assign({}, ...setups.slice(0, 2 * page + (answer === undefined ? 1 : 2)));
  return page < questions.length ? setup : { ...setup, guessing: false };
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
    test,
    chart,
    ...setup
  } = setupAt(lesson, place);
  const next = newWork({ kind: "sample", id: lesson.sample });
  const { presenting, present } = view.peek();
  return {
    ...next,
    roles: { ...next.roles, keep },
    settings: { recipe: recipe ?? next.settings.recipe, options },
    seed: setup.seed ?? next.seed,
    hand: { ...next.hand, decisions },
    member: setup.member,
    view: {
      ...next.view,
      step: step === "all" ? undefined : step,
      rounds: setup.rounds === "all" ? undefined : setup.rounds,
      selected: focus === "step" ? undefined : focus,
      guessing,
      place: setup.place ?? "grow",
      tab,
      test,
      axes: setup.axes,
      cutOff: setup.cutOff,
      chartHidden: !chart,
      lesson: place,
      presenting,
      // The questions speak of the panel and the charts.
      present: presenting ? { ...present, panel: true, charts: true } : present,
    },
  };
}

/** Whether all that was chosen by hand is the lesson's own. */
function isLessonsOwn({ hand, view }: Work): boolean {
  const lesson = lessonAt(view.lesson);
  return Boolean(lesson && view.lesson && isSame(hand, workAt(lesson, view.lesson).hand));
}

export async function goTo(lesson: Lesson, page: number, answer?: number): Promise<void> {
  await open(workAt(lesson, { id: lesson.id, page, answer }), { disposable: isLessonsOwn(work.peek()) });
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
  setView({ lesson: undefined, guessing: undefined, chartHidden: undefined });
}

export const returnToWork = (before: Work) => returnTo(before, { disposable: isLessonsOwn(work.peek()) });
