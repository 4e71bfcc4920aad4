import type { Lesson } from "../lesson.ts";

export const overfitting: Lesson = {
  id: "overfitting",
  title: "lesson-overfitting",
  about: "lesson-overfitting-about",
  sample: "noisy",
  questions: [
    {
      setup: { options: { "max-depth": "2" }, step: "all", tab: "why", charts: ["regions"] },
      ask: "lesson-overfitting-1-ask",
      answers: ["lesson-overfitting-1a", "lesson-overfitting-1b"],
      right: 1,
      reveal: { options: { "max-depth": "none" } },
      tell: "lesson-overfitting-1-tell",
    },
    {
      setup: {},
      ask: "lesson-overfitting-2-ask",
      answers: ["lesson-overfitting-2a", "lesson-overfitting-2b"],
      right: 0,
      reveal: { charts: ["folds", "depth"] },
      tell: "lesson-overfitting-2-tell",
    },
    {
      setup: { charts: ["regions"] },
      ask: "lesson-overfitting-3-ask",
      answers: ["lesson-overfitting-3a", "lesson-overfitting-3b", "lesson-overfitting-3c"],
      right: 2,
      reveal: { options: { "max-depth": "none", "ccp-alpha": "0.02" }, charts: ["folds", "regions"] },
      tell: "lesson-overfitting-3-tell",
    },
  ],
  ending: "lesson-overfitting-ending",
};
