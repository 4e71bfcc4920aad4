import type { Lesson } from "../lesson.ts";

export const overfitting: Lesson = {
  id: "overfitting",
  title: "lesson-overfitting",
  about: "lesson-overfitting-about",
  sample: "noisy",
  questions: [
    {
      setup: { options: { "max-depth": "2" }, step: "all", tab: "map" },
      ask: "lesson-overfitting-1-ask",
      lead: "lesson-overfitting-1-lead",
      answers: ["lesson-overfitting-1a", "lesson-overfitting-1b"],
      right: 1,
      reveal: { options: { "max-depth": "none" } },
      tell: "lesson-overfitting-1-tell",
    },
    {
      setup: {},
      ask: "lesson-overfitting-2-ask",
      lead: "lesson-overfitting-2-lead",
      answers: ["lesson-overfitting-2a", "lesson-overfitting-2b"],
      right: 0,
      reveal: { place: "test", test: "depth", chart: true },
      tell: "lesson-overfitting-2-tell",
    },
    {
      setup: { place: "grow", chart: false },
      ask: "lesson-overfitting-3-ask",
      lead: "lesson-overfitting-3-lead",
      answers: ["lesson-overfitting-3a", "lesson-overfitting-3b", "lesson-overfitting-3c"],
      right: 2,
      reveal: { options: { "max-depth": "none", "ccp-alpha": "0.02" }, chart: true },
      tell: "lesson-overfitting-3-tell",
    },
  ],
  ending: "lesson-overfitting-ending",
};
