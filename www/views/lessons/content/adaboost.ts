import type { Lesson } from "../lesson.ts";

export const adaboost: Lesson = {
  id: "adaboost",
  title: "lesson-adaboost",
  about: "lesson-adaboost-about",
  sample: "ten-points",
  questions: [
    {
      setup: { options: { ensemble: "adaboost", trees: "3" }, step: "all", rounds: 1, guessing: true, tab: "map" },
      ask: "lesson-adaboost-1-ask",
      lead: "lesson-adaboost-1-lead",
      answers: ["lesson-adaboost-1a", "lesson-adaboost-1b", "lesson-adaboost-1c"],
      right: 0,
      reveal: { guessing: false, tab: "member" },
      tell: "lesson-adaboost-1-tell",
    },
    {
      setup: { guessing: true, tab: "map" },
      ask: "lesson-adaboost-2-ask",
      lead: "lesson-adaboost-2-lead",
      answers: ["lesson-adaboost-2a", "lesson-adaboost-2b"],
      right: 1,
      reveal: { rounds: 2, member: 1, guessing: false },
      tell: "lesson-adaboost-2-tell",
    },
    {
      setup: { guessing: true },
      ask: "lesson-adaboost-3-ask",
      lead: "lesson-adaboost-3-lead",
      answers: ["lesson-adaboost-3a", "lesson-adaboost-3b", "lesson-adaboost-3c"],
      right: 0,
      reveal: { rounds: 3, member: 2, guessing: false },
      tell: "lesson-adaboost-3-tell",
    },
  ],
  ending: "lesson-adaboost-ending",
};
