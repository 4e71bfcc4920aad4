import type { ComponentChildren } from "preact";

interface Props {
  id: string;
  label: string;
  meaning: string;
  idle?: string;
  children: ComponentChildren;
}

export function Setting({ id, label, meaning, idle, children }: Props) {
  return (
    <div class="setting">
      <div>
        <label for={id}>{label}</label>
        <small class={idle ? "idle" : "muted"}>{idle ?? meaning}</small>
      </div>
      {children}
    </div>
  );
}
