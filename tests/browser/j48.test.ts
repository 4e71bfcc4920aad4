import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  brokenValues,
  button,
  choose,
  csv,
  expectAccessible,
  nodes,
  nodeTexts,
  openSettled,
  openTab,
  press,
  seeded,
  settle,
} from "./page.ts";

/** Two numbers with a blank in every fifth row, a category that is only noise, and an answer. */
async function openWithBlanks(): Promise<Page> {
  const [page, next] = [await openSettled(), seeded(11)];
  const row = (index: number) => {
    const [hours, sleep] = [Math.round(20 * next()), Math.round(9 * next())];
    const passed = hours + 14 * next() > 17 ? "yes" : "no";
    return [index % 5 === 0 ? "" : hours, index % 5 === 2 ? "" : sleep, "abcdefg"[index % 7], passed];
  };
  await dropFile(page, "marks.csv", csv("hours,sleep,desk,passed", 90, row));
  await page.locator(".table-name", { hasText: "marks" }).waitFor();
  await settle(page);
  await choose(page, "Recipe", "j48");
  return page;
}

test("a blank goes down every branch as a fraction, and a number column pays for its cuts", async () => {
  const page = await openWithBlanks();
  expect((await nodeTexts(page))[1]).toMatch(/\d+\.\d+ (rows|right)/);
  await openTab(page, "Why this split?");
  await nodes(page).first().click();
  await page.getByText("18 rows have a blank here").waitFor();
  expect(await page.locator(".why .arithmetic").innerText()).toMatch(/72\s+90.*charge for \d+ cuts.*gain ratio/s);

  await openTab(page, "Predict");
  await press(page, "Clear");
  await page.getByText("hours is blank, so the row is shared").waitFor();
  const parts = await page.locator(".row-path ul li").allInnerTexts();
  expect(parts.reduce((sum, part) => sum + Number.parseFloat(part), 0)).toBeCloseTo(100, 0);
  await press(page, "Python");
  expect(await page.getByRole("alert").innerText()).toContain("shares a blank");
  expect(await brokenValues(page)).toEqual([]);
});

test("a tree for a number is not called J48", async () => {
  const page = await openWithBlanks();
  await choose(page, "Target", { label: "hours" });
  const recipe = page.getByLabel("Recipe", { exact: true });
  expect(await recipe.locator("option:checked").innerText()).toBe("own recipe");
  expect(await recipe.locator("option[value=j48]").isDisabled()).toBe(true);
});

test("pessimistic pruning is replayed from the whole tree, and no other view is left half way", async () => {
  const page = await openWithBlanks();
  const pruned = await nodeTexts(page);
  await openTab(page, "Prune");
  await press(page, "Replay the pruning");
  expect(await nodes(page).count()).toBeGreaterThan(pruned.length);
  expect(await page.locator(".estimates .chosen").count()).toBe(1);
  await expectAccessible(page);
  while (await button(page, "Judge all").isEnabled()) {
    await page.locator(".prune-next").click();
    await settle(page);
  }
  expect(await nodeTexts(page)).toEqual(pruned);

  await press(page, "Replay the pruning");
  await openTab(page, "Rows");
  await expect.poll(() => nodeTexts(page)).toEqual(pruned);
});
