import type { Lesson } from "../lesson.ts";

export const dragons: Lesson = {
  id: "dragons",
  title: "lesson-dragons",
  about: "lesson-dragons-about",
  sample: "dragons",
  questions: [
    {
      setup: { options: { criterion: "error" }, step: 0, guessing: true, tab: "map", axes: { x: 0, y: 1 } },
      ask: "lesson-dragons-1-ask",
      lead: "lesson-dragons-1-lead",
      answers: ["lesson-dragons-1a", "lesson-dragons-1b"],
      right: 1,
      reveal: { step: 1 },
      tell: "lesson-dragons-1-tell",
    },
    {
      setup: { focus: [1] },
      ask: "lesson-dragons-2-ask",
      lead: "lesson-dragons-2-lead",
      answers: ["lesson-dragons-2a", "lesson-dragons-2b", "lesson-dragons-2c"],
      right: 2,
      reveal: { step: 2, focus: "step" },
      tell: "lesson-dragons-2-tell",
    },
    {
      setup: { step: "all", guessing: false },
      ask: "lesson-dragons-3-ask",
      lead: "lesson-dragons-3-lead",
      answers: ["lesson-dragons-3a", "lesson-dragons-3b"],
      right: 0,
      reveal: { focus: [1, 0] },
      tell: "lesson-dragons-3-tell",
    },
    {
      setup: { focus: "step" },
      ask: "lesson-dragons-4-ask",
      lead: "lesson-dragons-4-lead",
      answers: ["lesson-dragons-4a", "lesson-dragons-4b"],
      right: 1,
      reveal: {},
      tell: "lesson-dragons-4-tell",
    },
  ],
  ending: "lesson-dragons-ending",
};
