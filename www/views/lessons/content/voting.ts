import type { Lesson } from "../lesson.ts";

export const voting: Lesson = {
  id: "voting",
  title: "lesson-voting",
  about: "lesson-voting-about",
  sample: "moons",
  questions: [
    {
      // With this seed the first trees are shallow enough to read under the question.
      setup: { options: { ensemble: "bagging" }, seed: 13, step: "all", rounds: 1, guessing: true, tab: "map" },
      ask: "lesson-voting-1-ask",
      lead: "lesson-voting-1-lead",
      answers: ["lesson-voting-1a", "lesson-voting-1b"],
      right: 1,
      reveal: { rounds: 2, member: 1, guessing: false },
      tell: "lesson-voting-1-tell",
    },
    {
      setup: { guessing: true, chart: true },
      ask: "lesson-voting-2-ask",
      lead: "lesson-voting-2-lead",
      answers: ["lesson-voting-2a", "lesson-voting-2b", "lesson-voting-2c"],
      right: 2,
      reveal: { rounds: "all", guessing: false },
      tell: "lesson-voting-2-tell",
    },
    {
      setup: { chart: false, guessing: true },
      ask: "lesson-voting-3-ask",
      lead: "lesson-voting-3-lead",
      answers: ["lesson-voting-3a", "lesson-voting-3b"],
      right: 0,
      reveal: { options: { ensemble: "forest" }, member: 0, guessing: false, tab: "why" },
      tell: "lesson-voting-3-tell",
    },
  ],
  ending: "lesson-voting-ending",
};
