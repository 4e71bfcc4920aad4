import type { Lesson } from "../lesson.ts";

export const criteria: Lesson = {
  id: "criteria",
  title: "Gini, entropy or error?",
  about: "Three ways to score a question, and where they disagree.",
  sample: "noisy",
  questions: [
    {
      scene: { options: { criterion: "gini", "max-depth": "2" }, step: 1, tab: "why", charts: [] },
      ask: "[Gini] starts at 0.494 here, and picks hours of study ≤ 4.05. [Entropy] is another formula for how mixed the rows are. Will it pick another question?",
      answers: ["Another question", "The same question"],
      right: 1,
      reveal: { options: { criterion: "entropy", "max-depth": "2" } },
      tell: "Entropy starts at 0.992, so every figure differs, yet it also picks **hours of study ≤ 4.05**. The two mostly agree.",
    },
    {
      scene: { options: { criterion: "error", "max-depth": "2" }, focus: [0], guessing: true },
      ask: "Error simply counts mistakes. Most of these 118 pupils fail, wherever you cut them. How much can error [gain] here?",
      answers: ["A lot", "A little", "Nothing"],
      right: 2,
      reveal: { step: 2 },
      tell: "Its curve is flat at zero: the mistakes stay at **21** at every threshold. All of them tie, so it takes the first, 0.05, and cuts off 1 row.",
    },
    {
      scene: {},
      ask: "Give the same 118 pupils to Gini. Both sides will still predict fail. Is its curve flat too?",
      answers: ["Flat too", "It has a peak"],
      right: 1,
      reveal: { options: { criterion: "gini", "max-depth": "2" } },
      tell: "It peaks at **2.45**: Gini falls from 0.293 to 0.279. Gini and entropy notice when one side gets purer, even if no prediction changes.",
    },
    {
      scene: { step: "all", focus: "step" },
      ask: "Gini's tree gets 60 of 300 wrong. Error made that useless cut. Does its tree get more wrong?",
      answers: ["More", "Just as many", "Fewer"],
      right: 1,
      reveal: { options: { criterion: "error", "max-depth": "2" } },
      tell: "Also **60 of 300**. A purer side only pays off if a later question can use it, and this tree stops here.",
    },
  ],
  ending:
    "Gini and entropy usually agree. Error is easier to explain, but often sees no difference between questions. For a table where Gini and entropy part at the root, open the sample **Wine**.",
};
