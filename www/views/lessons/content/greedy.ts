import type { Lesson } from "../lesson.ts";

export const greedy: Lesson = {
  id: "greedy",
  title: "lesson-greedy",
  about: "lesson-greedy-about",
  sample: "xor",
  questions: [
    {
      setup: { options: { "max-depth": "2" }, step: 0, guessing: true, tab: "map" },
      ask: "lesson-greedy-1-ask",
      lead: "lesson-greedy-1-lead",
      answers: ["lesson-greedy-1a", "lesson-greedy-1b", "lesson-greedy-1c"],
      right: 1,
      reveal: {},
      tell: "lesson-greedy-1-tell",
    },
    {
      setup: {},
      ask: "lesson-greedy-2-ask",
      lead: "lesson-greedy-2-lead",
      answers: ["lesson-greedy-2a", "lesson-greedy-2b", "lesson-greedy-2c"],
      right: 2,
      reveal: { step: 1, tab: "why" },
      tell: "lesson-greedy-2-tell",
    },
    {
      setup: {},
      ask: "lesson-greedy-3-ask",
      lead: "lesson-greedy-3-lead",
      answers: ["lesson-greedy-3a", "lesson-greedy-3b", "lesson-greedy-3c"],
      right: 2,
      reveal: { step: "all", tab: "map" },
      tell: "lesson-greedy-3-tell",
    },
    {
      setup: {},
      ask: "lesson-greedy-4-ask",
      lead: "lesson-greedy-4-lead",
      answers: ["lesson-greedy-4a", "lesson-greedy-4b", "lesson-greedy-4c"],
      right: 0,
      reveal: { decisions: [{ path: [], choice: { kind: "cut", column: 0, row: 58, blanks: 1 } }] },
      tell: "lesson-greedy-4-tell",
    },
  ],
  ending: "lesson-greedy-ending",
};
