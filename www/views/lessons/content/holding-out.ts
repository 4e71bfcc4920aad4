import type { Lesson } from "../lesson.ts";

export const holdingOut: Lesson = {
  id: "holding-out",
  title: "lesson-holding-out",
  about: "lesson-holding-out-about",
  sample: "id-column",
  questions: [
    {
      setup: { keep: [0], step: 0, guessing: true, tab: "rows" },
      ask: "lesson-holding-out-1-ask",
      lead: "lesson-holding-out-1-lead",
      answers: ["lesson-holding-out-1a", "lesson-holding-out-1b", "lesson-holding-out-1c"],
      right: 0,
      reveal: { step: 1, tab: "why" },
      tell: "lesson-holding-out-1-tell",
    },
    {
      setup: {},
      ask: "lesson-holding-out-2-ask",
      lead: "lesson-holding-out-2-lead",
      answers: ["lesson-holding-out-2a", "lesson-holding-out-2b", "lesson-holding-out-2c"],
      right: 2,
      reveal: { chart: true },
      tell: "lesson-holding-out-2-tell",
    },
    {
      setup: {},
      ask: "lesson-holding-out-3-ask",
      lead: "lesson-holding-out-3-lead",
      answers: ["lesson-holding-out-3a", "lesson-holding-out-3b"],
      right: 1,
      reveal: { keep: [], step: "all" },
      tell: "lesson-holding-out-3-tell",
    },
  ],
  ending: "lesson-holding-out-ending",
};
