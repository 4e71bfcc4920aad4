import { useId } from "preact/hooks";
import { clip } from "../../ui/text.ts";

interface Props {
  fields: { label: string; suggestions?: string[] }[];
  texts: string[];
  onChange: (texts: string[]) => void;
}

/** Enter goes on to the next field of the form, and in the last one submits it. */
function goOn(event: KeyboardEvent): void {
  const input = event.currentTarget as HTMLInputElement;
  const all = [...(input.form?.querySelectorAll("input") ?? [])];
  const next = all[all.indexOf(input) + 1];
  if (event.key !== "Enter" || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
}

/** One field for each cell of a row. They are plain inputs, which every tablet's keyboard can fill. */
export function RowFields({ fields, texts, onChange }: Props) {
  const id = useId();
  return (
    <div class="data-fields">
      {fields.map(({ label, suggestions = [] }, place) => (
        <label key={place}>
          <span class="muted ellipsis">{clip(label)}</span>
          <input
            class="field"
            type="text"
            list={`${id}-${place}`}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="next"
            value={texts[place] ?? ""}
            onInput={({ currentTarget: { value } }) =>
              onChange(fields.map((_, at) => (at === place ? value : (texts[at] ?? ""))))
            }
            onKeyDown={goOn}
          />
          <datalist id={`${id}-${place}`}>
            {suggestions.map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        </label>
      ))}
    </div>
  );
}
