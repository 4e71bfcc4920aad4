import { Button } from "./Button.tsx";

interface Props<T extends string> {
  label: string;
  value: T;
  labels: Record<T, string>;
  onChange: (value: T) => void;
}

/** A few choices side by side, of which one is pressed. */
export function Segments<T extends string>({ label, value, labels, onChange }: Props<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      <span class="muted" aria-hidden="true">
        {label}
      </span>
      {(Object.keys(labels) as T[]).map((choice) => (
        <Button key={choice} small pressed={choice === value} onClick={() => choice === value || onChange(choice)}>
          {labels[choice]}
        </Button>
      ))}
    </fieldset>
  );
}
