import { message } from "../../locales/say.ts";
import type { ScoresView, Task } from "../engine/types.ts";

/** "96.1% right on rows it has not seen". */
export const heldOutScore = ({ overall }: ScoresView, task: Task) =>
  message("held-out-score", { score: overall.text, sense: task === "regress" ? "error" : "right" });
