import "./lessons.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { message, t } from "../../../locales/say.ts";
import { workBeforeLessons } from "../../state/myTrees.ts";
import { view } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Rich } from "../../ui/Rich.tsx";
import { lessons } from "./content/index.ts";
import { closeLesson, goBack, goOn, goTo, lessonAt, type Place, returnToWork } from "./course.ts";
import type { Lesson } from "./lesson.ts";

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
  const title = message(lesson.title);
  const count = lesson.questions.length;
  return (
    <section class="banner lesson" aria-label={t("lesson")}>
      <p class="lesson-words" ref={words} tabIndex={-1}>
        {question?.answers[answer ?? -1] && <span>{t("lesson-verdict", { right: answer === question.right })} </span>}
        <Rich message={message(question ? (answer === undefined ? question.ask : question.tell) : lesson.ending)} />
      </p>
      <div class="row">
        <Moves lesson={lesson} place={place} />
      </div>
      <div class="lesson-place">
        <h2 class="muted">
          {question ? t("lesson-place", { title, page: page + 1, count }) : t("lesson-place-end", { title })}
        </h2>
        <Button
          small
          look="quiet"
          aria-label={t("lesson-earlier")}
          title={t("lesson-earlier")}
          disabled={page === 0 && answer === undefined}
          onClick={() => goBack(lesson, place)}
        >
          <Icon name="left" />
        </Button>
        <Button small look="quiet" aria-label={t("lesson-close")} title={t("lesson-close")} onClick={closeLesson}>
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
        {question.answers.map((id, index) => (
          <Button key={id} small class="lesson-answer" onClick={() => goTo(lesson, page, index)}>
            {t(id)}
          </Button>
        ))}
      </>
    );
  }
  if (question) {
    const right = question.answers[question.right];
    return (
      <>
        {" "}
        <Button small look="primary" onClick={() => goTo(lesson, page + 1)}>
          {t("lesson-go-on")}
        </Button>
        <span class="lesson-verdict">✓ {right && t(right)}</span>
      </>
    );
  }
  const [next, before] = [lessons[lessons.indexOf(lesson) + 1], workBeforeLessons.value];
  return (
    <>
      <Button small look="primary" onClick={closeLesson}>
        {t("lesson-try-myself")}
      </Button>
      {next && (
        <Button small title={t(next.title)} onClick={() => goTo(next, 0)}>
          {t("lesson-next")}
        </Button>
      )}
      {before && (
        <Button small onClick={() => returnToWork(before)}>
          {t("lesson-return")}
        </Button>
      )}
    </>
  );
}
