import "./tabs.css";
import { type PlainId, t } from "../../locales/say.ts";

interface Props<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: PlainId }[];
  chosen: Id;
  /** The id of the element that shows what is chosen. */
  controls: string;
  look?: "pills";
  onChoose: (id: Id) => void;
}

export function Tabs<Id extends string>({ label, tabs, chosen, controls, look, onChoose }: Props<Id>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = move && tabs.at((tabs.findIndex(({ id }) => id === chosen) + move) % tabs.length);
    if (!next) return;
    event.preventDefault();
    onChoose(next.id);
    document.getElementById(`tab-${next.id}`)?.focus();
  };
  return (
    <div class={`tabs ${look ?? "underlined"}`} role="tablist" aria-label={label}>
      {tabs.map(({ id, label }) => (
        <button
          key={id}
          id={`tab-${id}`}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          aria-controls={controls}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChoose(id)}
          // A click takes no focus, so the arrow keys go on stepping through the tree.
          onMouseDown={(event) => event.preventDefault()}
          onKeyDown={onKeyDown}
        >
          {t(label)}
        </button>
      ))}
    </div>
  );
}
