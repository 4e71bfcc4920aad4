import type { Lesson } from "../lesson.ts";

export const numbers: Lesson = {
  id: "numbers",
  title: "Predicting a number",
  about: "A tree draws a staircase through a day's temperatures.",
  sample: "curve",
  questions: [
    {
      scene: { step: 0, guessing: true, tab: "why", charts: ["regions"] },
      ask: "The dots below are a day's temperatures. With no question asked, the tree predicts their mean for the whole day. Why the mean?",
      answers: ["It is the most common value", "It has the least squared error"],
      right: 1,
      reveal: {},
      tell: "No other number is closer to the dots than **15.04**, by squared distance. The [variance] around it is 21.986, and questions must bring that down.",
    },
    {
      scene: {},
      ask: "Cut the day in two, and give each part its own mean. Click “hour” in the side panel and drag to try. Where is the best cut?",
      answers: ["In the morning", "At noon", "In the evening"],
      right: 0,
      reveal: { step: 1 },
      tell: "At hour **8.625**. The cold part gets 10.09 and the rest 17.88, and the variance falls to 7.926.",
    },
    {
      scene: {},
      ask: "The tree goes on to a depth of 3. What shape will its predictions have?",
      answers: ["A smooth curve", "A sloping line", "A staircase"],
      right: 2,
      reveal: { step: "all" },
      tell: "Each [leaf] predicts one mean, so 8 leaves make a staircase. Its typical error, the [RMSE], is down to **1.43**.",
    },
    {
      scene: { options: { "max-depth": "none" }, charts: ["regions"] },
      ask: "With no limit on depth the staircase goes through every dot, and its RMSE is 0.00. What will it be on readings that the tree has not seen?",
      answers: ["Zero too", "Well above zero"],
      right: 1,
      reveal: { charts: ["folds", "regions"] },
      tell: "On [held out] readings it is **1.75**. The last steps only traced the noise.",
    },
  ],
  ending:
    "For a number, a leaf predicts a mean and a question lowers the variance. All else is the same. The sample **Diabetes** does this with many columns.",
};
