import type { Lesson } from "../lesson.ts";

export const overfitting: Lesson = {
  id: "overfitting",
  title: "Overfitting and pruning",
  about: "A deep tree learns the noise. Cut it back.",
  sample: "noisy",
  questions: [
    {
      scene: { options: { "max-depth": "2" }, step: "all", tab: "why", charts: ["regions"] },
      ask: "Enough study and sleep pass this exam, but some results were flipped at random. This small tree gets 60 of 300 wrong. And with no limit on [depth]?",
      answers: ["About as many", "Almost none"],
      right: 1,
      reveal: { options: { "max-depth": "none" } },
      tell: "Only **4 of 300** wrong, with 105 leaves. But look at the picture: it has fenced in the flipped results one by one.",
    },
    {
      scene: {},
      ask: "Which tree does better on pupils that it has not seen?",
      answers: ["The small tree", "The deep tree"],
      right: 0,
      reveal: { charts: ["folds", "depth"] },
      tell: "The deep tree gets only **64.0%** of [held out] pupils right. The curve shows it: past a depth of 2, training gets better and the test gets worse. That is [overfitting].",
    },
    {
      scene: { charts: ["regions"] },
      ask: "[Pruning] cuts off each branch that gains too little for its leaves. How many of the 105 leaves will a firm pruning keep?",
      answers: ["Most", "About half", "A handful"],
      right: 2,
      reveal: { options: { "max-depth": "none", "ccp-alpha": "0.02" }, charts: ["folds", "regions"] },
      tell: "**3 leaves** are left, and they are the true rule: enough study, and enough sleep. The held-out score rises to **79.7%**.",
    },
  ],
  ending:
    "More leaves always suit the training rows, and past a point they only learn noise. Open the **Prune** tab, move its slider, and watch the two scores part.",
};
