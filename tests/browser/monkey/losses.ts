// Checks that each hand-made tree that left the page unasked can still be had back, after a reload.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Spec } from "../../../www/engine/types.ts";
import { bringToRest } from "./rest.ts";

/** The nodes at which something was decided or cut. */
type Marks = string[];

declare const window: Window & { marksOwed: Marks[] };

/** Runs in the page, and listens to `watchRequests`. What is owed is carried over a reload in the window's name. */
export function watchLosses(): void {
  const ASKS_FOR_LOSS =
    /^(Undo|Redo|Take back|Restore all|Restore the|Open it again|Let the algorithm decide|Drop my|Start again$)/;
  let [last, wasAskedFor]: [Marks, boolean] = [[], false];
  window.marksOwed = JSON.parse(window.name || "[]");
  const onClick = ({ target }: Event) => {
    const button = (target as Element).closest("button");
    const cannotTell = document.documentElement.lang !== "en";
    wasAskedFor ||= cannotTell || ASKS_FOR_LOSS.test(button?.ariaLabel ?? button?.textContent ?? "");
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", ({ ctrlKey, key }) => (wasAskedFor ||= ctrlKey && "zy".includes(key)), { capture: true });
  addEventListener("tree", (event) => {
    const { decisions = [], cuts = [] } = (event as CustomEvent<Spec>).detail.hand ?? {};
    const marks = [...decisions.map(({ path }) => `decided ${path}`), ...cuts.map((path) => `cut ${path}`)];
    const areGone = (some: Marks) => some.some((mark) => !marks.includes(mark));
    const isLessons = document.querySelector(".banner.lesson") !== null;
    window.marksOwed = [...window.marksOwed, ...(wasAskedFor || isLessons ? [] : [last])].filter(areGone);
    window.name = JSON.stringify(window.marksOwed);
    [last, wasAskedFor] = [marks, false];
  });
}

export async function expectNothingLost(page: Page): Promise<void> {
  const table = () => page.locator(".table-name").textContent();
  const before = await table();
  await page.reload();
  await page.locator(".table-name").waitFor({ state: "attached" });
  await bringToRest(page);
  expect(await table(), "the table after a reload").toBe(before);

  // Present hides the top bar, so these clicks are dispatched. Each tree that is opened leaves the end of the menu.
  const menu = page.locator("header button", { hasText: "My trees" });
  const owed = () => page.evaluate(() => window.marksOwed);
  const missing = new Set((await owed()).map(String));
  let left = Number.POSITIVE_INFINITY;
  while (missing.size > 0 && left > 0 && (await menu.count()) > 0) {
    await menu.dispatchEvent("click");
    const entries = page.locator("header .menu-item");
    await entries.last().waitFor({ state: "attached" });
    left = Math.min(left, await entries.count()) - 1;
    await entries.last().dispatchEvent("click");
    await bringToRest(page);
    const still = (await owed()).map(String);
    for (const marks of missing) if (!still.includes(marks)) missing.delete(marks);
  }
  expect([...missing], "trees that were lost").toEqual([]);
}
