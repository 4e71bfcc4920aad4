import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

const MARGIN = 8;

interface Props {
  label: ComponentChildren;
  small?: boolean;
  children: ComponentChildren;
}

/** A button that drops down a list of `MenuItem`s, or any other controls. They are rendered only while it is open. */
export function Menu({ label, small, children }: Props) {
  const [open, setOpen] = useState(false);
  const id = useId();
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = root.current;
    const [button, list] = [...(menu?.children ?? [])] as HTMLElement[];
    if (!open || !menu || !button || !list) return;
    place(list, button);

    const close = () => list.togglePopover(false);
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("resize", () => place(list, button), { signal });
    document.addEventListener("focusin", ({ target }) => menu.contains(target as Node) || close(), { signal });
    list.addEventListener("click", (event) => isOnItem(event) && close(), { signal });
    menu.addEventListener("keydown", (event) => moveFocus(event, list), { signal });
    return () => listening.abort();
  }, [open]);

  const onBeforeToggle = ({ newState }: ToggleEvent) => {
    // The browser would hand the focus back too late, when the item that has it is gone.
    if (root.current?.contains(document.activeElement)) root.current.querySelector("button")?.focus();
    setOpen(newState === "open");
  };

  return (
    <div class="menu" ref={root}>
      <Button small={small} aria-expanded={open} popovertarget={id}>
        {label}
        <Icon name="down" />
      </Button>
      <div id={id} class="menu-list" popover="auto" onBeforeToggle={onBeforeToggle}>
        {open && children}
      </div>
    </div>
  );
}

/** The item's own handler has run by now, and may have taken the event's target out of the item. */
const isOnItem = (event: Event) =>
  event.composedPath().some((passed) => passed instanceof Element && passed.matches(".menu-item"));

function place(list: HTMLElement, button: HTMLElement): void {
  const { left, top, bottom } = button.getBoundingClientRect();
  const upward = top > innerHeight - bottom;
  Object.assign(list.style, {
    // The list has no width to measure until it shows. In a translation, 100% is that width.
    translate: `clamp(${MARGIN}px, ${Math.round(left)}px, 100vw - 100% - ${MARGIN}px)`,
    inset: upward ? `auto auto ${innerHeight - top + 4}px 0` : `${bottom + 4}px auto auto 0`,
    maxHeight: `${(upward ? top : innerHeight - bottom) - 2 * MARGIN}px`,
  });
}

function moveFocus(event: KeyboardEvent, list: HTMLElement): void {
  const items = [...list.querySelectorAll<HTMLElement>(".menu-item")];
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move || items.length === 0) return;
  event.preventDefault();
  items.at((items.indexOf(event.target as HTMLElement) + move) % items.length)?.focus();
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
