import { message } from "../../locales/say.ts";
import type { ScoresView, Task } from "../engine/types.ts";
import { shownModel } from "../state/store.ts";

/** What a score tells: the rows that are right, those that are wrong, or a number's error. */
export const senseOf = (task: Task) =>
  task === "regress" ? "error" : shownModel.value?.work.wording.errors ? "wrong" : "right";

/** "96.1% right on rows it has not seen". */
export const heldOutScore = ({ overall }: ScoresView, task: Task) =>
  message("held-out-score", { score: overall.text, sense: senseOf(task) });
