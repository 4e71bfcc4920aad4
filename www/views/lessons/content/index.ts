import type { Lesson } from "../lesson.ts";
import { adaboost } from "./adaboost.ts";
import { average } from "./average.ts";
import { boosting } from "./boosting.ts";
import { criteria } from "./criteria.ts";
import { dragons } from "./dragons.ts";
import { firstTree } from "./first-tree.ts";
import { greedy } from "./greedy.ts";
import { holdingOut } from "./holding-out.ts";
import { loans } from "./loans.ts";
import { numbers } from "./numbers.ts";
import { overfitting } from "./overfitting.ts";
import { rare } from "./rare.ts";
import { voting } from "./voting.ts";

export const lessons: Lesson[] = [
  dragons,
  firstTree,
  loans,
  average,
  criteria,
  greedy,
  numbers,
  holdingOut,
  overfitting,
  rare,
  voting,
  adaboost,
  boosting,
];
