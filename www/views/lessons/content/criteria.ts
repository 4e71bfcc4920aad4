import type { Lesson } from "../lesson.ts";

export const criteria: Lesson = {
  id: "criteria",
  title: "lesson-criteria",
  about: "lesson-criteria-about",
  sample: "noisy",
  questions: [
    {
      setup: { options: { criterion: "gini", "max-depth": "2" }, step: 1, tab: "why" },
      ask: "lesson-criteria-1-ask",
      lead: "lesson-criteria-1-lead",
      answers: ["lesson-criteria-1a", "lesson-criteria-1b"],
      right: 1,
      reveal: { options: { criterion: "entropy", "max-depth": "2" } },
      tell: "lesson-criteria-1-tell",
    },
    {
      setup: { options: { criterion: "error", "max-depth": "2" }, focus: [0], guessing: true },
      ask: "lesson-criteria-2-ask",
      lead: "lesson-criteria-2-lead",
      answers: ["lesson-criteria-2a", "lesson-criteria-2b", "lesson-criteria-2c"],
      right: 2,
      reveal: { step: 2 },
      tell: "lesson-criteria-2-tell",
    },
    {
      setup: {},
      ask: "lesson-criteria-3-ask",
      lead: "lesson-criteria-3-lead",
      answers: ["lesson-criteria-3a", "lesson-criteria-3b"],
      right: 1,
      reveal: { options: { criterion: "gini", "max-depth": "2" } },
      tell: "lesson-criteria-3-tell",
    },
    {
      setup: { step: "all", focus: "step" },
      ask: "lesson-criteria-4-ask",
      lead: "lesson-criteria-4-lead",
      answers: ["lesson-criteria-4a", "lesson-criteria-4b", "lesson-criteria-4c"],
      right: 1,
      reveal: { options: { criterion: "error", "max-depth": "2" } },
      tell: "lesson-criteria-4-tell",
    },
  ],
  ending: "lesson-criteria-ending",
};
