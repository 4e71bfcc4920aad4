import type { ComponentChildren } from "preact";
import { message } from "../../../../locales/say.ts";
import type { CategoryView, Choice } from "../../../engine/types.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { CardBar } from "./CardBar.tsx";
import type { Subject } from "./subject.ts";
import "./answers.css";

const hint = (words: ComponentChildren) => <span class="muted prompt">{words}</span>;

interface Props {
  subject: Subject;
  column: number;
  answers: CategoryView[];
  choice: Choice | undefined;
  onTry: (choice: Choice) => void;
}

/** Each of a column's several answers with the rows that gave it, to ask about one of them. */
export function Answers({ subject, column, answers, choice, onTry }: Props) {
  if (answers.length === 0) return null;
  return (
    <section>
      <div class="why-head">
        <h2>
          <Rich message={message("why-answers")} parts={{ hint }} />
        </h2>
      </div>
      <div class="categories answers">
        {answers.map(({ code, card }) => (
          <button
            key={code}
            type="button"
            class="category"
            aria-pressed={choice?.kind === "is" && choice.category === code}
            onClick={() => onTry({ kind: "is", column, category: code })}
          >
            <CardBar tree={subject.shown.tree} card={card} />
          </button>
        ))}
      </div>
    </section>
  );
}
