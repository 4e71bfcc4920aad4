import type { Lesson } from "../lesson.ts";

export const greedy: Lesson = {
  id: "greedy",
  title: "Why greedy fails",
  about: "XOR: the best first question looks worthless.",
  sample: "xor",
  questions: [
    {
      scene: { options: { "max-depth": "2" }, step: 0, guessing: true, tab: "why", charts: ["regions"] },
      ask: "Look at the picture below. How many [leaves|leaf] does a tree need to get every point right?",
      answers: ["Two", "Four", "Dozens"],
      right: 1,
      reveal: {},
      tell: "Four, one for each corner: ask whether x is below 0, and then whether y is. Will the algorithm find that tree?",
    },
    {
      scene: {},
      ask: "The algorithm is greedy: it scores each question alone, and never looks ahead. What does the cut at x = 0 [gain]?",
      answers: ["The most", "A little", "Nothing"],
      right: 2,
      reveal: { step: 1 },
      tell: "Nothing: both halves stay half and half, so Gini stays at **0.500**. The same goes for every cut. They all tie, and the first wins: x ≤ -0.975.",
    },
    {
      scene: {},
      ask: "It has one more level of questions. How will the finished tree do?",
      answers: ["Every point right", "Mostly right", "Like tossing a coin"],
      right: 2,
      reveal: { step: "all" },
      tell: "**48 of 100** wrong. A perfect tree of this size exists, and the algorithm missed it.",
    },
    {
      scene: {},
      ask: "Now we choose x ≤ 0 for the root by hand, and leave the rest to the algorithm. How will it do?",
      answers: ["Every point right", "Mostly right", "Like tossing a coin"],
      right: 0,
      reveal: { decisions: [{ path: [], choice: { kind: "cut", column: 0, row: 58, blanks: 1 } }] },
      tell: "**0 of 100** wrong, with 4 leaves. The question that gained nothing made the next one perfect.",
    },
  ],
  ending:
    "Greedy growth is fast, but need not find the best tree. That is also why a gain of zero is no reason to stop. Drop the choice and raise the depth: how deep must the algorithm go alone?",
};
