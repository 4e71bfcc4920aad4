import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

const MARGIN = 8;

/** A button that drops down a list of `MenuItem`s, or any other controls. */
export function Menu({ label, small, children }: { label: string; small?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = root.current;
    const [button, list] = [...(menu?.children ?? [])] as HTMLElement[];
    if (!menu || !button || !list) return;
    place(list, button.getBoundingClientRect());

    const close = () => {
      if (list.contains(document.activeElement)) button.focus();
      setOpen(false);
    };
    const leave = ({ target }: Event) => menu.contains(target as Node) || setOpen(false);
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("pointerdown", leave, { signal });
    document.addEventListener("focusin", leave, { signal });
    window.addEventListener("resize", () => place(list, button.getBoundingClientRect()), { signal });
    list.addEventListener("click", ({ target }) => (target as Element).closest(".menu-item") && close(), { signal });
    menu.addEventListener("keydown", (event) => onKey(event, list, close), { signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div class="menu" ref={root}>
      <Button small={small} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
        <Icon name="down" />
      </Button>
      {open && <div class="menu-list">{children}</div>}
    </div>
  );
}

function place(list: HTMLElement, button: DOMRect): void {
  const upward = button.top > innerHeight - button.bottom;
  Object.assign(list.style, {
    left: `${Math.max(MARGIN, Math.min(button.left, innerWidth - list.offsetWidth - MARGIN))}px`,
    top: upward ? "auto" : `${button.bottom + 4}px`,
    bottom: upward ? `${innerHeight - button.top + 4}px` : "auto",
    maxHeight: `${(upward ? button.top : innerHeight - button.bottom) - 2 * MARGIN}px`,
  });
}

function onKey(event: KeyboardEvent, list: HTMLElement, close: () => void): void {
  const items: Element[] = [...list.querySelectorAll(".menu-item")];
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") close();
  else if (!move || items.length === 0) return;
  else (items.at((items.indexOf(event.target as Element) + move) % items.length) as HTMLElement).focus();
  event.preventDefault();
}

interface ItemProps {
  /** A line of small print. */
  about?: string;
  onClick: () => void;
  children: ComponentChildren;
}

export function MenuItem({ about, onClick, children }: ItemProps) {
  return (
    <button type="button" class="menu-item" onClick={onClick}>
      {children}
      {about && <small>{about}</small>}
    </button>
  );
}
