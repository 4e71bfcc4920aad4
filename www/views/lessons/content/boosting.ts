import type { Lesson } from "../lesson.ts";

export const boosting: Lesson = {
  id: "boosting",
  title: "lesson-boosting",
  about: "lesson-boosting-about",
  sample: "curve",
  questions: [
    {
      setup: {
        options: { ensemble: "boosting", "max-depth": "1", "learning-rate": "1" },
        step: "all",
        rounds: 1,
        guessing: true,
        tab: "map",
      },
      ask: "lesson-boosting-1-ask",
      lead: "lesson-boosting-1-lead",
      answers: ["lesson-numbers-2a", "lesson-numbers-2b", "lesson-numbers-2c"],
      right: 2,
      reveal: { rounds: 2, member: 1, guessing: false },
      tell: "lesson-boosting-1-tell",
    },
    {
      setup: { guessing: true },
      ask: "lesson-boosting-2-ask",
      lead: "lesson-boosting-2-lead",
      answers: ["lesson-boosting-2a", "lesson-boosting-2b"],
      right: 0,
      reveal: { rounds: "all", member: 24, guessing: false },
      tell: "lesson-boosting-2-tell",
    },
    {
      setup: {
        options: { ensemble: "boosting", trees: "100", "learning-rate": "1" },
        member: 0,
        guessing: true,
        chart: true,
      },
      ask: "lesson-boosting-3-ask",
      lead: "lesson-boosting-3-lead",
      answers: ["lesson-boosting-3a", "lesson-boosting-3b"],
      right: 1,
      reveal: { options: { ensemble: "boosting", trees: "100", "learning-rate": "0.05" }, guessing: false },
      tell: "lesson-boosting-3-tell",
    },
  ],
  ending: "lesson-boosting-ending",
};
