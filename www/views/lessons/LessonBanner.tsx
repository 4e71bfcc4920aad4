import "./lessons.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { workBeforeLessons } from "../../state/myTrees.ts";
import { view } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { lessons } from "./content/index.ts";
import { closeLesson, goBack, goOn, goTo, lessonAt, type Place, returnToWork } from "./course.ts";
import type { Lesson } from "./lesson.ts";
import { Prose } from "./Prose.tsx";

export function LessonBanner() {
  // A step copies the view, which is no reason to render again.
  const key = useComputed(() => JSON.stringify(view.value.lesson)).value;
  const place = view.peek().lesson;
  const lesson = lessonAt(place);

  // The button that was pressed has gone. From the words a screen reader reads on, and Tab reaches the answers.
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => words.current?.focus(), [key]);

  // A presenter's clicker turns the lesson's pages, where otherwise it would step the tree.
  useLayoutEffect(() => {
    if (!lesson || !place) return;
    const onKeyDown = (event: KeyboardEvent) => {
      const move = { PageDown: goOn, PageUp: goBack }[event.key];
      if (!move || event.ctrlKey || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      void move(lesson, place);
    };
    window.addEventListener("keydown", onKeyDown, { capture: true });
    return () => window.removeEventListener("keydown", onKeyDown, { capture: true });
  }, [key]);
  if (!lesson || !place) return null;

  const { page, answer } = place;
  const question = lesson.questions[page];
  const count = lesson.questions.length;
  return (
    <section class="banner lesson" aria-label="Lesson">
      <p class="lesson-words" ref={words} tabIndex={-1}>
        {question?.answers[answer ?? -1] && <span>{answer === question.right ? "Right. " : "Not quite. "}</span>}
        <Prose text={question ? (answer === undefined ? question.ask : question.tell) : lesson.ending} />
      </p>
      <div class="row">
        <Moves lesson={lesson} place={place} />
      </div>
      <div class="lesson-place">
        <h2 class="muted">
          {lesson.title} · {question ? `${page + 1} of ${count}` : "the end"}
        </h2>
        <Button
          small
          look="quiet"
          aria-label="Earlier question"
          title="Earlier question"
          disabled={page === 0 && answer === undefined}
          onClick={() => goBack(lesson, place)}
        >
          <Icon name="left" />
        </Button>
        <Button small look="quiet" aria-label="Close the lesson" title="Close the lesson" onClick={closeLesson}>
          <Icon name="close" />
        </Button>
      </div>
    </section>
  );
}

function Moves({ lesson, place: { page, answer } }: { lesson: Lesson; place: Place }) {
  const question = lesson.questions[page];
  if (question && answer === undefined) {
    return (
      <>
        {question.answers.map((text, index) => (
          <Button key={text} small class="lesson-answer" onClick={() => goTo(lesson, page, index)}>
            {text}
          </Button>
        ))}
      </>
    );
  }
  if (question) {
    return (
      <>
        {" "}
        <Button small look="primary" onClick={() => goTo(lesson, page + 1)}>
          Go on
        </Button>
        <span class="lesson-verdict">✓ {question.answers[question.right]}</span>
      </>
    );
  }
  const [next, before] = [lessons[lessons.indexOf(lesson) + 1], workBeforeLessons.value];
  return (
    <>
      <Button small look="primary" onClick={closeLesson}>
        Try it myself
      </Button>
      {next && (
        <Button small title={next.title} onClick={() => goTo(next, 0)}>
          Next lesson
        </Button>
      )}
      {before && (
        <Button small onClick={() => returnToWork(before)}>
          Return to my work
        </Button>
      )}
    </>
  );
}
