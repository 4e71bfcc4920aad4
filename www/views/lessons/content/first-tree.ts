import type { Lesson } from "../lesson.ts";

export const firstTree: Lesson = {
  id: "first-tree",
  title: "A first tree",
  about: "Grow the textbook tree for tennis, one question at a time.",
  sample: "playtennis",
  questions: [
    {
      scene: { step: 0, tab: "rows", charts: [] },
      ask: "The table lists 14 days, and whether tennis was played. The tree has asked nothing yet, but already guesses Yes. Why?",
      answers: ["It tossed a coin", "Yes is more common", "The weather is mostly fine"],
      right: 1,
      reveal: {},
      tell: "With nothing to go on, the more common answer is the best guess: **9 of 14** right. That is a tree with only a [root]. Questions should do better.",
    },
    {
      scene: { tab: "why", guessing: true },
      ask: "You may ask about one column. Click each in the side panel to try it. Which sorts Yes from No best?",
      answers: ["Outlook", "Temperature", "Humidity", "Wind"],
      right: 0,
      reveal: { step: 1 },
      tell: "[Entropy] measures how mixed the days are. Outlook lowers it from 0.940 to 0.694, a [gain] of **0.247**. Humidity comes second, with 0.152.",
    },
    {
      scene: {},
      ask: "The branch Overcast has already ended. What does the tree do with Rain and Sunny?",
      answers: ["It stops there too", "It asks each a new question", "It asks about Outlook again"],
      right: 1,
      reveal: { focus: [0], tab: "rows" },
      tell: "Tennis was played on every overcast day: **4 of 4**. Nothing is mixed, so that branch ends in a [leaf]. The other two are still mixed, and each needs a question of its own.",
    },
    {
      scene: { focus: [1] },
      ask: "The rainy days are still mixed. Read their rows in the side panel. Which column tells Yes from No?",
      answers: ["Temperature", "Humidity", "Wind"],
      right: 2,
      reveal: { step: 2, tab: "why" },
      tell: "Wind sorts them perfectly: entropy falls from 0.971 to **0.000**. It is the same contest as at the root, among fewer rows.",
    },
    {
      scene: { focus: [2], tab: "rows" },
      ask: "Now the sunny days. Which column tells Yes from No here?",
      answers: ["Temperature", "Humidity", "Wind"],
      right: 1,
      reveal: { step: 3, tab: "why" },
      tell: "Humidity sorts these, so each branch picks its own question. The tree now has 5 leaves, and gets **0 of 14** wrong.",
    },
    {
      scene: { focus: "step" },
      ask: "Tomorrow is sunny, cool, highly humid and windy. Follow the branches. Is there tennis?",
      answers: ["Yes, tennis", "No tennis"],
      right: 1,
      reveal: { focus: [2, 0], tab: "rows" },
      tell: "Sunny, then High, leads to **No**. The tree never asked about the temperature or the wind. Each path is a rule, as the side panel shows.",
    },
  ],
  ending:
    "A tree asks the question that unmixes its rows best, and then does the same in each branch. Press **Let me choose** and start with Temperature: how many leaves do you need?",
};
