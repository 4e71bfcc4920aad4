import type { Lesson } from "../lesson.ts";

export const average: Lesson = {
  id: "average",
  title: "Where to cut a number",
  about: "Cut at the average, or try every threshold?",
  sample: "iris",
  questions: [
    {
      scene: { options: { thresholds: "mean", "max-depth": "2" }, step: 1, tab: "why", charts: [] },
      ask: "A number needs a [threshold]. This tree cuts petal length at its average, 3.758. Look at the dots in the side panel. Does that cut keep each species whole?",
      answers: ["Yes", "No"],
      right: 1,
      reveal: {},
      tell: "It goes through versicolor, leaving 7 on the left and 43 on the right. The average knows nothing about the species. Its [gain] is **0.277**.",
    },
    {
      scene: {},
      ask: "Drag the threshold in the side panel, and watch the tree. Where is the gain highest?",
      answers: ["In the gap after setosa", "At the average", "Between versicolor and virginica"],
      right: 0,
      reveal: { options: { thresholds: "midpoints", "max-depth": "2" } },
      tell: "At **2.45**, in the gap, the gain is 0.333 and setosa is a [leaf] at once. The standard algorithm finds this by trying every threshold.",
    },
    {
      scene: { options: { thresholds: "mean", "max-depth": "2" }, step: "all", charts: ["regions"] },
      ask: "Cutting at averages, this tree needs 4 leaves and gets 8 of 150 wrong. What will trying every threshold give, at the same depth?",
      answers: ["More leaves, fewer mistakes", "Fewer leaves, fewer mistakes", "The same"],
      right: 1,
      reveal: { options: { thresholds: "midpoints", "max-depth": "2" } },
      tell: "Only **3 leaves**, and 6 of 150 wrong. No question is spent on mending the first cut.",
    },
  ],
  ending:
    "The average is quick to work out by hand, but the best cut depends on the classes. The recipe **Cut at the average**, at the top right, tries that shortcut on any table.",
};
