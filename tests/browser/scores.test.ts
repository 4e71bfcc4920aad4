import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import { button, csv, enter, nodes, openSample, openSettled, openTab, press, seeded, settle } from "./page.ts";
import { heldOutScores } from "./scores.ts";

async function expectOneScore(page: Page, views: string[], after: string): Promise<void> {
  const scores = await page.evaluate(heldOutScores);
  await openTab(page, "Is deeper better?");
  Object.assign(scores, await page.evaluate(heldOutScores));
  await openTab(page, "Prune");
  const score = scores["Test scores"] ?? "a score";
  expect(scores, after).toEqual(Object.fromEntries(["Test scores", ...views].map((view) => [view, score])));
}

/** Dispatched, because waiting for each button to stand still would take most of the time. */
async function click(page: Page, name: string): Promise<void> {
  await button(page, name).dispatchEvent("click");
  await settle(page);
}

test("on every sample all views give the tree the same score, however it is pruned", { timeout: 400_000 }, async () => {
  const page = await openSettled();
  await page.locator(".table-name").click();
  const listed = page.locator(".menu-heading:text-is('Samples') ~ .menu-item");
  const samples = await listed.evaluateAll((all) => all.map((one) => one.firstChild?.textContent));
  await page.keyboard.press("Escape");
  expect(samples.length).toBeGreaterThan(10);

  const curves = ["Is deeper better?", "Prune by cost"];
  for (const sample of samples) {
    await openSample(page, sample ?? "");
    // One sample opens with an ensemble, which is not pruned.
    await page.getByLabel("Model", { exact: true }).selectOption("none");
    await settle(page);
    await openTab(page, "Prune");
    await expectOneScore(page, curves, `${sample}, as it opens`);
    for (const key of ["Home", "ArrowRight"]) {
      await page.getByLabel("Size of the tree").press(key);
      await settle(page);
      await expectOneScore(page, curves, `${sample}, slid by ${key}`);
    }
    await click(page, "Settings");
    for (const alpha of ["0.3", "0.02", "0"]) {
      await page.locator("#option-ccp-alpha").fill(alpha);
      await settle(page);
      await expectOneScore(page, curves, `${sample}, with alpha typed as ${alpha}`);
    }
    await page.keyboard.press("Escape");

    await click(page, "by hand");
    await click(page, "Set a quarter of the rows aside");
    await nodes(page).and(page.locator("[aria-expanded=true]")).last().click();
    await click(page, "Cut here");
    await expectOneScore(page, ["Is deeper better?", "Prune by hand"], `${sample}, cut by hand`);
    await click(page, "by cost");
    await expectOneScore(page, curves, `${sample}, by cost after a cut`);
    const { "Test scores": score } = await page.evaluate(heldOutScores);
    await openTab(page, "Compare");
    expect(await page.evaluate(heldOutScores), `${sample}, compared`).toEqual({ Compare: score });
  }
});

test("Compare lists every fold", async () => {
  const page = await openSettled();
  await openTab(page, "Compare");
  await enter(page, "Number of folds", "25");
  expect(await page.getByRole("region", { name: "Current tree" }).locator(".compare-scores li").count()).toBe(25);
});

test("rows that were pasted twice are pointed out under the score, and go with one click", async () => {
  const page = await openSettled();
  const random = seeded(5);
  const once = csv("x,y,class", 100, () => [random().toFixed(4), random().toFixed(4), random() < 0.5 ? "a" : "b"]);
  await dropFile(page, "twice.csv", once + once.slice(once.indexOf("\n")));
  await page.getByText("exact twin").waitFor();
  await press(page, "Drop the repeats");
  expect(await page.locator(".table-name").textContent()).toContain("100 rows");
  expect(await page.getByText("exact twin").count()).toBe(0);
});
