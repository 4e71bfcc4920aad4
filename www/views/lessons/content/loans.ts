import type { Lesson } from "../lesson.ts";

export const loans: Lesson = {
  id: "loans",
  title: "lesson-loans",
  about: "lesson-loans-about",
  sample: "loans",
  questions: [
    {
      setup: { options: { "max-depth": "3" }, step: 0, guessing: true, tab: "why" },
      ask: "lesson-loans-1-ask",
      answers: ["lesson-loans-1a", "lesson-loans-1b", "lesson-loans-1c"],
      right: 1,
      reveal: {},
      tell: "lesson-loans-1-tell",
    },
    {
      setup: {},
      ask: "lesson-loans-2-ask",
      answers: ["lesson-loans-2a", "lesson-loans-2b", "lesson-loans-2c"],
      right: 1,
      reveal: { step: 1 },
      tell: "lesson-loans-2-tell",
    },
    {
      setup: { focus: [0] },
      ask: "lesson-loans-3-ask",
      answers: ["lesson-loans-3a", "lesson-loans-3b", "lesson-loans-3c"],
      right: 2,
      reveal: { step: 2 },
      tell: "lesson-loans-3-tell",
    },
    {
      setup: { focus: [0, 0] },
      ask: "lesson-loans-4-ask",
      answers: ["lesson-loans-4a", "lesson-loans-4b"],
      right: 1,
      reveal: { step: 3 },
      tell: "lesson-loans-4-tell",
    },
    {
      setup: { step: "all", focus: "step" },
      ask: "lesson-loans-5-ask",
      answers: ["lesson-loans-5a", "lesson-loans-5b", "lesson-loans-5c"],
      right: 2,
      reveal: { options: { "max-depth": "10" }, chart: true },
      tell: "lesson-loans-5-tell",
    },
  ],
  ending: "lesson-loans-ending",
};
