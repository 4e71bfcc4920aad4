import type { ComponentChildren } from "preact";

interface Props {
  id: string;
  label: string;
  /** What the chosen tool calls it. */
  alias?: string;
  meaning: string;
  idle?: string;
  children: ComponentChildren;
}

export function Setting({ id, label, alias, meaning, idle, children }: Props) {
  return (
    <div class="setting">
      <div>
        <label for={id}>{label}</label> {alias && <code>{alias}</code>}
        <small class={idle ? "idle" : "muted"}>{idle ?? meaning}</small>
      </div>
      {children}
    </div>
  );
}
