// The keys that step, wherever the focus is not on something that needs them itself.
import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../state/store.ts";

export type StepKey = "forward" | "back" | "first" | "last";

interface Keys {
  moves: Record<string, StepKey>;
  /** What keeps these keys for itself. */
  except: string;
  onlyPresenting?: boolean;
}

/** A table that scrolls. */
const TABLES = "[role=grid], .rows-table > section";
const FIELDS = "input:not([type=checkbox]), [role=slider]";

const KEYS: Keys[] = [
  // A presenter's clicker sends these, so they step from a field too.
  { moves: { PageDown: "forward", PageUp: "back" }, except: TABLES },
  {
    moves: { ArrowRight: "forward", ArrowLeft: "back", Home: "first", End: "last" },
    except: `${FIELDS}, ${TABLES}`,
  },
  {
    moves: { ArrowDown: "forward", ArrowUp: "back" },
    except: `${FIELDS}, ${TABLES}, select, .menu:has(:popover-open)`,
    onlyPresenting: true,
  },
  {
    moves: { " ": "forward", Enter: "forward" },
    except: `${TABLES}, input:not([type=range]), select, button, summary, a`,
    onlyPresenting: true,
  },
];

function moveFor(event: KeyboardEvent): StepKey | undefined {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || within("dialog, textarea")) return;
  const keys = KEYS.find(({ moves }) => event.key in moves);
  if (!keys || within(keys.except) || (keys.onlyPresenting && !view.peek().presenting)) return;
  return keys.moves[event.key];
}

export function useStepKeys(onMove: (move: StepKey, withShift: boolean) => unknown): void {
  const latest = useRef(onMove);
  latest.current = onMove;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const move = moveFor(event);
      if (!move) return;
      event.preventDefault();
      latest.current(move, event.shiftKey);
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
