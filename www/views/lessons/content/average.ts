import type { Lesson } from "../lesson.ts";

export const average: Lesson = {
  id: "average",
  title: "lesson-average",
  about: "lesson-average-about",
  sample: "iris",
  questions: [
    {
      setup: { options: { thresholds: "mean", "max-depth": "2" }, step: 1, tab: "why" },
      ask: "lesson-average-1-ask",
      answers: ["lesson-average-1a", "lesson-average-1b"],
      right: 1,
      reveal: {},
      tell: "lesson-average-1-tell",
    },
    {
      setup: {},
      ask: "lesson-average-2-ask",
      answers: ["lesson-average-2a", "lesson-average-2b", "lesson-average-2c"],
      right: 0,
      reveal: { options: { thresholds: "midpoints", "max-depth": "2" } },
      tell: "lesson-average-2-tell",
    },
    {
      setup: { options: { thresholds: "mean", "max-depth": "2" }, step: "all", tab: "map" },
      ask: "lesson-average-3-ask",
      answers: ["lesson-average-3a", "lesson-average-3b", "lesson-average-3c"],
      right: 1,
      reveal: { options: { thresholds: "midpoints", "max-depth": "2" } },
      tell: "lesson-average-3-tell",
    },
  ],
  ending: "lesson-average-ending",
};
