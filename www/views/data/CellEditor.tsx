import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  text: string;
  onCommit: (text: string) => void;
  onMove: (down: number, across: number) => void;
  onLeave: () => void;
}

/** The field in the chosen cell. What is typed counts as soon as the field is left, in whatever way. */
export function CellEditor({ label, text, onCommit, onMove, onLeave }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const pending = useRef<(() => void) | undefined>(undefined);
  const commit = () => {
    const run = pending.current;
    pending.current = undefined;
    run?.();
  };
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
    return commit;
  }, []);
  useLayoutEffect(() => {
    if (!pending.current) setTyped(undefined);
  }, [text]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    const way = event.shiftKey ? -1 : 1;
    const moves: Record<string, [number, number]> = {
      Enter: [way, 0],
      Tab: [0, way],
      ArrowDown: [1, 0],
      ArrowUp: [-1, 0],
    };
    const move = moves[event.key];
    if (!move && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (move) {
      commit();
      onMove(...move);
    } else {
      pending.current = undefined;
      onLeave();
    }
  };
  return (
    <input
      ref={input}
      class="data-editor"
      type="text"
      aria-label={label}
      autocapitalize="off"
      spellcheck={false}
      value={typed ?? text}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        pending.current = () => onCommit(value.trim());
      }}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
