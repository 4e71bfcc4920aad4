import type { Lesson } from "../lesson.ts";

export const rare: Lesson = {
  id: "rare",
  title: "lesson-rare",
  about: "lesson-rare-about",
  sample: "screening",
  questions: [
    {
      setup: { options: { "max-depth": "2", "min-leaf": "30" }, step: 0, guessing: true, tab: "map", chart: true },
      ask: "lesson-rare-1-ask",
      lead: "lesson-rare-1-lead",
      answers: ["lesson-rare-1a", "lesson-rare-1b", "lesson-rare-1c"],
      right: 2,
      reveal: { step: "all", guessing: false, place: "test", test: "mistakes", chart: false },
      tell: "lesson-rare-1-tell",
    },
    {
      setup: { test: "roc" },
      ask: "lesson-rare-2-ask",
      lead: "lesson-rare-2-lead",
      answers: ["lesson-rare-2a", "lesson-rare-2b"],
      right: 1,
      reveal: { cutOff: 0.2 },
      tell: "lesson-rare-2-tell",
    },
    {
      setup: {},
      ask: "lesson-rare-3-ask",
      lead: "lesson-rare-3-lead",
      answers: ["lesson-rare-3a", "lesson-rare-3b"],
      right: 1,
      reveal: { cutOff: 0.05 },
      tell: "lesson-rare-3-tell",
    },
  ],
  ending: "lesson-rare-ending",
};
