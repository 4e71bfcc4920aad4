import type { Lesson } from "../lesson.ts";

export const loans: Lesson = {
  id: "loans",
  title: "Loans, by fewest mistakes",
  about: "Choose each question by counting what it gets wrong.",
  sample: "loans",
  questions: [
    {
      scene: { options: { "max-depth": "3" }, step: 0, guessing: true, tab: "why", charts: [] },
      ask: "The bank wants to tell safe loans from risky ones. Calling them all risky makes 517 mistakes. What if it calls them all safe?",
      answers: ["Fewer mistakes", "Just as many", "More"],
      right: 1,
      reveal: {},
      tell: "Half are safe and half risky, so either way **517 of 1034** are wrong. That is the number to beat.",
    },
    {
      scene: {},
      ask: "After a question, each side predicts its more common class. Click these columns in the side panel, and count. Which leaves the fewest mistakes?",
      answers: ["grade A", "grade E or worse", "income verified"],
      right: 1,
      reveal: { step: 1 },
      tell: "For grade E or worse, the “no” side predicts safe and gets 357 wrong; the “yes” side predicts risky and gets 49 wrong. Together that is **406**.",
    },
    {
      scene: { focus: [0] },
      ask: "The 825 loans on the “no” side are still mixed. Which question removes the most mistakes there?",
      answers: ["grade A", "grade B", "grade D"],
      right: 2,
      reveal: { step: 2 },
      tell: "Grade D: the mistakes here fall from 357 to **301**. A question only removes mistakes if one of its sides changes the prediction.",
    },
    {
      scene: { focus: [0, 0] },
      ask: "Grade A loans are mostly safe. Will asking about grade A remove any mistakes among these 645 loans?",
      answers: ["Yes", "No"],
      right: 1,
      reveal: { step: 3 },
      tell: "Both sides still predict safe, so the mistakes stay at **239**. Counting mistakes cannot see that one side became much surer.",
    },
    {
      scene: { step: "all", focus: "step" },
      ask: "Let the tree go on, to a [depth] of 10. Will it get every loan right?",
      answers: ["Yes", "Nearly", "Far from it"],
      right: 2,
      reveal: { options: { "max-depth": "10" }, charts: ["folds"] },
      tell: "It still gets 326 of 1034 wrong. On loans that were [held out] it is right **67.7%** of the time, against 49.8% by always guessing the same.",
    },
  ],
  ending:
    "Counting mistakes is the simplest way to choose a question, but it stalls where no prediction changes. Change “by error” to Gini, above, and see which questions change.",
};
