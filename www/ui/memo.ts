import type { Component, ComponentChildren, FunctionComponent } from "preact";

/** A component without hooks or signals, which is rendered again only when one of its props is another value. */
export function memo<Props extends object>(render: (props: Props) => ComponentChildren): FunctionComponent<Props> {
  function differs(this: Component<Props>, next: Props): boolean {
    for (const name in next) if (next[name] !== (this.props as Props)[name]) return true;
    for (const name in this.props) if (!(name in next)) return true;
    return false;
  }
  return function (this: Component<Props>, props: Props) {
    this.shouldComponentUpdate = differs;
    return render(props);
  };
}
