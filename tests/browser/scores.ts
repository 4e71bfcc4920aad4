// The held-out score of the present tree, wherever a view gives it.

/** Runs in the page. A view that is closed, hidden or still waiting for its answer is left out. */
export function heldOutScores(): Record<string, string> {
  const fresh = (selector: string) => [...document.querySelectorAll(selector)].find((one) => !one.closest(".stale"));
  const heldOut = (words: string | null | undefined) => words?.match(/held out (.+)$/)?.[1];
  const curve = fresh(".prune-curve") && fresh(".prune h3");
  const isOnTestRows = !fresh(".prune-scores caption")?.textContent?.includes("validation");
  const scores = {
    "Test scores": fresh(".folds h2 strong")?.textContent,
    "Is deeper better?": heldOut(fresh(".depth [aria-pressed=true]")?.ariaLabel),
    "Prune by cost": heldOut(curve?.textContent),
    "Prune by hand": isOnTestRows ? fresh(".prune-scores tr:last-child td")?.textContent : undefined,
    Compare: fresh("[aria-label='Current tree'] .compare-scores strong")?.textContent,
  };
  return Object.fromEntries(Object.entries(scores).flatMap(([view, score]) => (score ? [[view, score]] : [])));
}
