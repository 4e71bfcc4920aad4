// The frame of the page: how much the first screen shows, and what works in every place.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { pageUrl } from "./harness.ts";
import {
  button,
  choose,
  expectAccessible,
  nodes,
  nodeTexts,
  openSettled,
  openTab,
  press,
  settle,
  startBuilding,
} from "./page.ts";
import { bundle, visit } from "./sharing.ts";

const LAPTOP = { width: 1366, height: 768 };

/** Each number that is written on the screen, with the size of its type and whether the fold chart has it. */
const numbersOn = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#app :not(title, option, .unseen, .unseen *)")].flatMap((element) => {
      if (!element.checkVisibility()) return [];
      const texts = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
      const typed = element.matches("input:not([type=range])") ? (element as HTMLInputElement).value : "";
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const figures = `${texts.join("")} ${typed}`.match(/\d+([.,]\d+)*/g) ?? [];
      return figures.map((text) => ({ text, size, inChart: element.closest(".chart") !== null }));
    }),
  );

const openTabs = (page: Page) => page.getByRole("tab", { selected: true }).allTextContents();

test.each(["light", "dark"] as const)("the first screen is calm and leads to a lesson, in %s", async (colorScheme) => {
  const page = await openSettled({ viewport: LAPTOP, colorScheme, newcomer: true });
  expect(await page.locator(":is(button, select, input, textarea, a, summary):visible").count()).toBeLessThanOrEqual(
    36,
  );
  expect((await numbersOn(page)).length).toBeLessThanOrEqual(60);
  await expectAccessible(page);

  await press(page, "Take the first lesson");
  for (const place of ["Data", "Test", "Predict"]) {
    await openTab(page, place);
    expect(await page.getByRole("region", { name: "Lesson", exact: true }).isVisible(), place).toBe(true);
    await expectAccessible(page);
  }
});

test("scores say whose they are, turn into errors, and are small where they are another tree's", async () => {
  const page = await openSettled({ viewport: LAPTOP });
  const scores = () => page.locator(".running strong, .folds h2").allTextContents();
  expect(await scores()).toEqual(["326 of 333 right (97.9%)", "96.4% right on rows it has not seen this tree"]);
  await nodes(page).nth(1).click();
  expect(await page.locator(".story").textContent()).toContain("these 208 rows");
  await nodes(page).last().click();
  expect(await page.locator(".story").textContent()).toContain("This leaf holds 5 rows, and predicts Chinstrap");

  await press(page, "Start");
  const numbers = await numbersOn(page);
  const largest = (inChart: boolean) => Math.max(...numbers.map((one) => (one.inChart === inChart ? one.size : 0)));
  expect(largest(true)).toBeLessThan(largest(false));

  await press(page, "Settings");
  await page.getByLabel("Show scores as errors").check();
  await settle(page);
  expect(await scores()).toEqual(["187 of 333 wrong (56.2%)", "3.6% wrong on rows it has not seen finished tree"]);

  const variants = () => page.locator("select:not([aria-label=Recipe]) option", { hasText: "variant" }).count();
  expect(await variants()).toBe(0);
  await choose(page, "Recipe", "mean-split");
  expect(await variants()).toBeGreaterThan(1);
});

test("building starts blind and with rows set aside, a hint shows the scores, and a leaf takes a class", async () => {
  const page = await openSettled();
  await startBuilding(page);
  expect(await nodeTexts(page)).toEqual([expect.stringContaining("250 rows")]);
  expect(await page.getByRole("tabpanel").textContent()).not.toMatch(/≤|gain|wins/);
  await press(page, "Hint");
  expect(await page.getByRole("tabpanel").textContent()).toMatch(/gain.*flipper length \(mm\) ≤/);
  await choose(page, "The leaf's class", { label: "Predict Chinstrap" });
  expect(await nodeTexts(page)).toEqual([expect.stringMatching(/predicts Chinstrap.*51 of 250 right/)]);
});

test("a link of format 1 opens at its view, and Present steps two trees by any key", async () => {
  const source = { kind: "sample", id: "penguins" };
  const pinned = { reading: {}, roles: {}, settings: { options: { "max-depth": "2" } }, hand: {} };
  const view = { tab: "rows", charts: ["folds"], screen: "compare", pinned };
  const page = await visit(
    `${pageUrl}#${bundle({ work: { version: 1, source, settings: { options: { "max-depth": "1" } }, view } })}`,
  );
  expect(await openTabs(page)).toEqual(["Test", "Compare"]);

  await press(page, "Present");
  const sizes = [];
  for (const key of ["ArrowDown", "Space", "Enter", "ArrowDown", "ArrowUp"]) {
    await page.keyboard.press(key);
    await settle(page);
    sizes.push(await nodes(page).count());
  }
  expect(sizes).toEqual([1 + 1, 3 + 3, 5 + 3, 7 + 3, 5 + 3]);
  await expectAccessible(page);
  await openTab(page, "Folds");
  await page.keyboard.press("PageDown");
  await settle(page);
  expect(await page.locator(".fold-banner strong").textContent()).toBe("fold 1");
  await page.keyboard.press("PageUp");
  await press(page, "Exit");

  await openTab(page, "Grow");
  expect(await openTabs(page)).toEqual(["Grow", "Rows"]);
  const table = page.locator(".rows-table > section");
  await table.press("PageDown");
  await expect.poll(() => table.evaluate((one) => one.scrollTop)).toBeGreaterThan(0);
  await table.press("PageUp");
  expect(await nodes(page).count()).toBe(3);
});

test("a phone has the tree and Start at once, and keeps the tree over a step's explanation", async () => {
  const page = await openSettled({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  const isInSight = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((one) => {
        const { left, top, bottom, width } = one.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint(left + width / 2, y)));
      });
  expect([await isInSight(".stage-view"), await isInSight(".step-bar .button")]).toEqual([true, true]);
  for (const name of ["Start", "Next"]) await button(page, name).tap();
  await settle(page);
  expect([await isInSight(".stage-view"), await isInSight(".story")]).toEqual([true, true]);
  await press(page, "Why this split?");
  await page.locator(".sweep").evaluate((sweep) => sweep.scrollIntoView({ block: "center" }));
  expect([await isInSight(".stage-view"), await isInSight(".sweep")]).toEqual([true, true]);
});
