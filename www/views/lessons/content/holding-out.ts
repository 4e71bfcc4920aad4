import type { Lesson } from "../lesson.ts";

export const holdingOut: Lesson = {
  id: "holding-out",
  title: "Why we hold rows out",
  about: "A column of ids is perfect in training, and useless after.",
  sample: "id-column",
  questions: [
    {
      scene: { keep: [0], step: 0, guessing: true, tab: "rows", charts: [] },
      ask: "Here are 24 pupils, and who passed. Which column will the algorithm find best at sorting pass from fail?",
      answers: ["pupil id", "revised", "slept well"],
      right: 0,
      reveal: { step: 1, tab: "why" },
      tell: "By id each pupil gets a branch, so nothing is mixed, and the [gain] is the most there can be: 1.000. In [training] it gets **0 of 24** wrong.",
    },
    {
      scene: {},
      ask: "Now hide some pupils, grow the tree on the others, and test it on the hidden ones. Do that until each has had a turn. How many will it get right?",
      answers: ["All of them", "Most of them", "No more than by guessing"],
      right: 2,
      reveal: { charts: ["folds"] },
      tell: "**10 of 24** over the [folds], the same as always guessing. A new pupil's id has no branch. The tree memorised, and learnt nothing.",
    },
    {
      scene: {},
      ask: "Leave the id out. The tree will make more mistakes in training. And on the hidden pupils?",
      answers: ["More mistakes too", "Fewer mistakes"],
      right: 1,
      reveal: { keep: [], step: "all" },
      tell: "It gets 4 of 24 wrong in training, but **20 of 24** right when they are [held out]. Revising says something about a pupil it has never met.",
    },
  ],
  ending:
    "A score on the rows that a tree grew on proves nothing. Judge it on rows that it has not seen. This is also why columns that look like ids are left out unless you ask for them.",
};
