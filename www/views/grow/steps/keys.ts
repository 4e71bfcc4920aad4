// The keys that step, wherever the focus is not on something that needs them itself.
import { goToStep, stepCount } from "../../../state/position.ts";
import { view } from "../../../state/store.ts";
import { back, forward, nextLevel, pausing } from "./moves.ts";

interface Keys {
  moves: Record<string, () => unknown>;
  /** What keeps these keys for itself. */
  except: string;
  onlyPresenting?: boolean;
}

/** A table that scrolls. */
const TABLES = "[role=grid], .rows-table > section";
const FIELDS = "input:not([type=checkbox]), [role=slider]";

const KEYS: Keys[] = [
  // A presenter's clicker sends these, so they step from a field too.
  { moves: { PageDown: forward, PageUp: back }, except: TABLES },
  {
    moves: { ArrowRight: forward, ArrowLeft: back, Home: () => goToStep(0), End: () => goToStep(stepCount.peek()) },
    except: `${FIELDS}, ${TABLES}`,
  },
  {
    moves: { ArrowDown: forward, ArrowUp: back },
    except: `${FIELDS}, ${TABLES}, select, .menu:has(:popover-open)`,
    onlyPresenting: true,
  },
  {
    moves: { " ": forward, Enter: forward },
    except: `${TABLES}, input:not([type=range]), select, button, summary, a`,
    onlyPresenting: true,
  },
];

export function stepByKey(event: KeyboardEvent): void {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || within("dialog, textarea")) return;
  const keys = KEYS.find(({ moves }) => event.key in moves);
  const move = keys?.moves[event.key];
  if (!move || within(keys.except) || (keys.onlyPresenting && !view.peek().presenting)) return;
  event.preventDefault();
  pausing(event.shiftKey && move === forward ? nextLevel : move)();
}
