import type { Lesson } from "../lesson.ts";

export const average: Lesson = {
  id: "average",
  title: "lesson-average",
  about: "lesson-average-about",
  sample: "iris",
  questions: [
    {
      setup: {
        options: { thresholds: "mean", "max-depth": "2" },
        step: 0,
        guessing: true,
        tab: "map",
        axes: { x: 2, y: 3 },
      },
      ask: "lesson-average-1-ask",
      lead: "lesson-average-1-lead",
      answers: ["lesson-average-1a", "lesson-average-1b"],
      right: 1,
      reveal: { step: 1, guessing: false, tab: "why" },
      tell: "lesson-average-1-tell",
    },
    {
      setup: { tab: "map" },
      ask: "lesson-average-2-ask",
      lead: "lesson-average-2-lead",
      answers: ["lesson-average-2a", "lesson-average-2b", "lesson-average-2c"],
      right: 0,
      reveal: { options: { thresholds: "midpoints", "max-depth": "2" }, tab: "why" },
      tell: "lesson-average-2-tell",
    },
    {
      setup: { options: { thresholds: "mean", "max-depth": "2" }, step: "all", tab: "map" },
      ask: "lesson-average-3-ask",
      lead: "lesson-average-3-lead",
      answers: ["lesson-average-3a", "lesson-average-3b", "lesson-average-3c"],
      right: 1,
      reveal: { options: { thresholds: "midpoints", "max-depth": "2" } },
      tell: "lesson-average-3-tell",
    },
  ],
  ending: "lesson-average-ending",
};
