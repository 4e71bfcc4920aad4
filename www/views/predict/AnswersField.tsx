import { useId } from "preact/hooks";
import type { ColumnView } from "../../engine/types.ts";
import { Check } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";

interface Props {
  column: ColumnView;
  value: string;
  onChange: (text: string) => void;
}

/** One line of the form: a tick box for each of a column's several answers. */
export function AnswersField({ column: { name, categories, answerSeparator }, value, onChange }: Props) {
  const id = useId();
  const between = `${answerSeparator} `;
  const ticked = value.split(between);
  const tick = (answer: string, checked: boolean) =>
    onChange(
      categories.filter((other) => (other === answer ? checked : other && ticked.includes(other))).join(between),
    );
  return (
    <>
      <span id={id} class="wraps" title={clip(name, 500)}>
        {clip(name, 200)}
      </span>
      <fieldset class="predict-answers" aria-labelledby={id}>
        {categories.filter(Boolean).map((answer) => (
          <Check key={answer} checked={ticked.includes(answer)} onChange={(checked) => tick(answer, checked)}>
            <span class="wraps">{clip(answer)}</span>
          </Check>
        ))}
      </fieldset>
    </>
  );
}
