import type { Lesson } from "../lesson.ts";

export const numbers: Lesson = {
  id: "numbers",
  title: "lesson-numbers",
  about: "lesson-numbers-about",
  sample: "curve",
  questions: [
    {
      setup: { step: 0, guessing: true, tab: "map" },
      ask: "lesson-numbers-1-ask",
      lead: "lesson-numbers-1-lead",
      answers: ["lesson-numbers-1a", "lesson-numbers-1b"],
      right: 1,
      reveal: { tab: "why" },
      tell: "lesson-numbers-1-tell",
    },
    {
      setup: { tab: "map" },
      ask: "lesson-numbers-2-ask",
      lead: "lesson-numbers-2-lead",
      answers: ["lesson-numbers-2a", "lesson-numbers-2b", "lesson-numbers-2c"],
      right: 0,
      reveal: { step: 1, tab: "why" },
      tell: "lesson-numbers-2-tell",
    },
    {
      setup: {},
      ask: "lesson-numbers-3-ask",
      lead: "lesson-numbers-3-lead",
      answers: ["lesson-numbers-3a", "lesson-numbers-3b", "lesson-numbers-3c"],
      right: 2,
      reveal: { step: "all", tab: "map" },
      tell: "lesson-numbers-3-tell",
    },
    {
      setup: { options: { "max-depth": "none" }, tab: "map" },
      ask: "lesson-numbers-4-ask",
      lead: "lesson-numbers-4-lead",
      answers: ["lesson-numbers-4a", "lesson-numbers-4b"],
      right: 1,
      reveal: { chart: true },
      tell: "lesson-numbers-4-tell",
    },
  ],
  ending: "lesson-numbers-ending",
};
