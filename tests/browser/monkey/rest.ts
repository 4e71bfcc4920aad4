// The monkey can ask for hours of work, so nothing here waits for it to finish.
import type { Page } from "playwright-core";
import { expect } from "vitest";

export const comesToRest = (page: Page, tag = "en") =>
  page.waitForSelector(`html[lang=${tag}] main[aria-busy="false"]`, { timeout: 1500 }).then(
    () => true,
    () => false,
  );

/** The menu may be hidden or covered, so the choice is dispatched. */
export const turnTo = (page: Page, tag: string) =>
  page.locator(".language-menu select").evaluate((select: HTMLSelectElement, tag) => {
    if (select.value === tag) return;
    select.value = tag;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  }, tag);

/** Cancels again and again, since one piece of work can follow another, and each offers that only after a while. */
export async function bringToRest(page: Page): Promise<void> {
  const cancelAndWait = async () => {
    await turnTo(page, "en");
    await page
      .locator("button", { hasText: /^Cancel$/ })
      .evaluateAll((all: HTMLElement[]) => all.map((one) => one.click()));
    if (await comesToRest(page)) return true;
    // An ensemble is stopped in Grow.
    await page.locator("header [role=tab]").nth(1).dispatchEvent("click");
    return false;
  };
  await expect.poll(cancelAndWait, { timeout: 120_000, message: "the page comes to rest" }).toBe(true);
}
