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
import type { Lesson, LessonQuestion } from "./lesson.ts";

export function LessonBanner() {
  // A step copies the view, which is no reason to render again.
  const key = useComputed(() => JSON.stringify(view.value.lesson)).value;
  const place = view.peek().lesson;
  const lesson = lessonAt(place);

  // The button that was pressed has gone. From the words a screen reader reads on, and Tab reaches the answers.
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => words.current?.focus(), [key]);

  // A presenter's clicker turns the lesson's pages, where otherwise it would step the tree.
  useLayoutEffect(() => {
    if (!lesson || !place) return;
    const onKeyDown = (event: KeyboardEvent) => {
      const move = { PageDown: goOn, PageUp: goBack }[event.key];
      if (!move || event.ctrlKey || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) void move(lesson, place);
    };
    window.addEventListener("keydown", onKeyDown, { capture: true });
    return () => window.removeEventListener("keydown", onKeyDown, { capture: true });
  }, [key]);
  if (!lesson || !place) return null;

  const { page, answer } = place;
  const question = lesson.questions[page];
  const isAsking = question !== undefined && answer === undefined;
  const title = message(lesson.title);
  const count = lesson.questions.length;
  return (
    <section
      class={isAsking ? "banner lesson asking" : "banner lesson"}
      aria-label={t("lesson")}
      onClickCapture={ignoreSecondClick}
    >
      <div class="lesson-words" ref={words} tabIndex={-1}>
        <h2>{t(question?.ask ?? lesson.title)}</h2>
        <p>{question ? <Words question={question} answer={answer} /> : <Rich message={message(lesson.ending)} />}</p>
      </div>
      <div class="row lesson-choices">
        {question ? <Answers lesson={lesson} question={question} place={place} /> : <WaysOn lesson={lesson} />}
      </div>
      {question && !isAsking && (
        <Button look="primary" class="lesson-go-on" onClick={() => goTo(lesson, page + 1)}>
          {t("lesson-go-on")}
        </Button>
      )}
      <div class="lesson-place">
        <span class="muted">
          {question ? t("lesson-place", { title, page: page + 1, count }) : t("lesson-place-end", { title })}
        </span>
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

/** The first click of a double click turns the page, and the second would land on whatever is there by then. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && !(event.target as Element).closest(".lesson-place")) event.stopPropagation();
}

function Words({ question, answer }: { question: LessonQuestion; answer: number | undefined }) {
  if (answer === undefined) return <Rich message={message(question.lead)} />;
  return (
    <>
      {question.answers[answer] && <strong>{t("lesson-verdict", { right: answer === question.right })} </strong>}
      <Rich message={message(question.tell)} /> {question.aside && <span class="muted">{t(question.aside)}</span>}
    </>
  );
}

function Answers({ lesson, question, place }: { lesson: Lesson; question: LessonQuestion; place: Place }) {
  return (
    <>
      {question.answers.map((id, index) => {
        if (place.answer === undefined) {
          return (
            <Button key={id} class="lesson-answer" onClick={() => goTo(lesson, place.page, index)}>
              {t(id)}
            </Button>
          );
        }
        const outcome = index === question.right ? "right" : index === place.answer ? "wrong" : undefined;
        return (
          <span key={id} class={`lesson-answered ${outcome ?? "muted"}`}>
            {outcome ? t(`lesson-${outcome}-answer`, { answer: message(id) }) : t(id)}
          </span>
        );
      })}
    </>
  );
}

function WaysOn({ lesson }: { lesson: Lesson }) {
  const [next, before] = [lessons[lessons.indexOf(lesson) + 1], workBeforeLessons.value];
  return (
    <>
      <Button look="primary" onClick={closeLesson}>
        {t("lesson-try-myself")}
      </Button>
      {next && (
        <Button title={t(next.title)} onClick={() => goTo(next, 0)}>
          {t("lesson-next")}
        </Button>
      )}
      {before && <Button onClick={() => returnToWork(before)}>{t("lesson-return")}</Button>}
    </>
  );
}
