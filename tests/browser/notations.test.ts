// Dates, times and several answers, through the views that show and take them.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropPath } from "./harness.ts";
import { brokenValues, enter, expectAccessible, nodeTexts, openSettled, openTab, settle } from "./page.ts";
import { reload, shareLink, visit } from "./sharing.ts";

const table = (name: string) => `${import.meta.dirname}/../fixtures/tables/${name}`;
const prediction = (page: Page) => page.locator(".row-outcome strong").innerText();
const drawn = (page: Page) => page.getByRole("tree").textContent();

test("dates are shown and typed as dates, and several answers are asked about one at a time", async () => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 }, timezoneId: "America/Los_Angeles" });
  await dropPath(page, table("dates.csv"));
  await expect.poll(() => drawn(page), { timeout: 30_000 }).toContain("before 20 Mar 2025");
  await page.getByRole("treeitem").first().click();
  await openTab(page, "Why this split?");
  await expect.poll(() => page.locator(".sweep").textContent(), { timeout: 30_000 }).toContain("Apr 2025");
  await openTab(page, "Map");
  await expect
    .poll(() => page.locator("svg text", { hasText: /^\w{3} 2025$/ }).count(), { timeout: 30_000 })
    .toBeGreaterThan(1);
  await openTab(page, "Predict");
  await enter(page, "day", "1 April 2025");
  expect(await prediction(page)).toBe("no");
  await enter(page, "day", "soon");
  expect(await page.locator(".row-path").innerText()).toContain("“soon” is not a date");

  await dropPath(page, table("tick-boxes.csv"));
  await expect.poll(() => drawn(page), { timeout: 30_000 }).toContain("Sport");
  await openTab(page, "Predict");
  expect([await prediction(page), (await nodeTexts(page))[0]]).toEqual([
    "no",
    expect.stringContaining("includes Sport?"),
  ]);
  await page.getByRole("checkbox", { name: "Sport" }).check();
  await settle(page);
  expect(await prediction(page)).toBe("yes");
  await expectAccessible(page);
  await openTab(page, "Map");
  await expect
    .poll(() => page.getByRole("tabpanel").last().textContent(), { timeout: 30_000 })
    .toContain("without Sport");
  await openTab(page, "Why this split?");
  await page.getByRole("treeitem").first().click();
  await page.locator(".answers").getByRole("button", { name: "Chess" }).click();
  await expect.poll(() => drawn(page), { timeout: 30_000 }).toContain("with Chess");
  expect(await brokenValues(page)).toEqual([]);
});

test("a suggested order takes one click, and lasts through a reload and a link", async () => {
  const page = await openSettled();
  await dropPath(page, table("agreement.csv"));
  await expect.poll(() => drawn(page), { timeout: 30_000 }).toContain("I enjoy maths");
  await openTab(page, "Data");
  await page
    .getByRole("button", { name: /^I enjoy maths/ })
    .first()
    .click();
  await page.getByRole("button", { name: /^Put in this order: Strongly disagree/ }).click();
  await settle(page);
  await openTab(page, "Grow");
  expect(await drawn(page)).toContain("≤ Disagree");
  await reload(page);
  expect(await drawn(page)).toContain("≤ Disagree");
  expect(await drawn(await visit(await shareLink(page, true)))).toContain("≤ Disagree");
});
