import type { Lesson } from "../lesson.ts";

export const firstTree: Lesson = {
  id: "first-tree",
  title: "lesson-first-tree",
  about: "lesson-first-tree-about",
  sample: "playtennis",
  questions: [
    {
      setup: { step: 0, tab: "rows" },
      ask: "lesson-first-tree-1-ask",
      answers: ["lesson-first-tree-1a", "lesson-first-tree-1b", "lesson-first-tree-1c"],
      right: 1,
      reveal: {},
      tell: "lesson-first-tree-1-tell",
    },
    {
      setup: { tab: "why", guessing: true },
      ask: "lesson-first-tree-2-ask",
      answers: ["lesson-first-tree-2a", "lesson-first-tree-2b", "lesson-first-tree-2c", "lesson-first-tree-2d"],
      right: 0,
      reveal: { step: 1 },
      tell: "lesson-first-tree-2-tell",
    },
    {
      setup: {},
      ask: "lesson-first-tree-3-ask",
      answers: ["lesson-first-tree-3a", "lesson-first-tree-3b", "lesson-first-tree-3c"],
      right: 1,
      reveal: { focus: [0], tab: "rows" },
      tell: "lesson-first-tree-3-tell",
    },
    {
      setup: { focus: [1] },
      ask: "lesson-first-tree-4-ask",
      answers: ["lesson-first-tree-4a", "lesson-first-tree-4b", "lesson-first-tree-4c"],
      right: 2,
      reveal: { step: 2, tab: "why" },
      tell: "lesson-first-tree-4-tell",
    },
    {
      setup: { focus: [2], tab: "rows" },
      ask: "lesson-first-tree-5-ask",
      answers: ["lesson-first-tree-5a", "lesson-first-tree-5b", "lesson-first-tree-5c"],
      right: 1,
      reveal: { step: 3, tab: "why" },
      tell: "lesson-first-tree-5-tell",
    },
    {
      setup: { focus: "step" },
      ask: "lesson-first-tree-6-ask",
      answers: ["lesson-first-tree-6a", "lesson-first-tree-6b"],
      right: 1,
      reveal: { focus: [2, 0], tab: "rows" },
      tell: "lesson-first-tree-6-tell",
    },
  ],
  ending: "lesson-first-tree-ending",
};
