import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sample, train } from "../cli/command.ts";
import {
  button,
  choose,
  enter,
  expectAccessible,
  nodes,
  openSample,
  openSettled,
  openTab,
  press,
  settle,
} from "./page.ts";

const overall = async (page: Page) => Number.parseFloat(await page.locator(".folds h2 strong").innerText());
const inCommand = (...args: string[]) => train(...args) as ReturnType<typeof train> & { tuned: number; score: number };
const depth = (page: Page) => page.getByLabel("Depth", { exact: true }).inputValue();

test("the warning about a picked score leads to tuning, which lasts until the value is set by hand", async () => {
  const page = await openSettled();
  await openSample(page, "Noisy");
  await openTab(page, "Is deeper better?");
  await press(page, "Choose it without the test rows");
  const nested = inCommand(sample("noisy"), "--tune", "max-depth");
  expect([await depth(page), await overall(page)]).toEqual([
    `${nested.tuned}`,
    expect.closeTo(100 * nested.score, 0.9),
  ]);
  await expectAccessible(page);

  await choose(page, "Choose it on", "share");
  await page.reload();
  await settle(page);
  const once = inCommand(sample("noisy"), "--tune", "max-depth", "--test-share", "25%", "--validation-share", "25%");
  expect(await page.locator(".row-sets").innerText()).toMatch(/Training: 169 .*Validation: 56 .*Test: 75 /s);
  expect([await depth(page), await nodes(page).count()]).toEqual([`${once.tuned}`, once.nodes.length]);

  await press(page, "Deeper");
  expect([await depth(page), await page.getByLabel("Setting to tune").inputValue()]).toEqual([`${once.tuned + 1}`, ""]);
  await press(page, "Undo");
  await choose(page, "Test on", "folds");
  expect([await depth(page), await page.getByLabel("Choose it on").inputValue()]).toEqual([`${nested.tuned}`, "folds"]);
});

test("verdicts on validation rows leave the test fair", async () => {
  const page = await openSettled();
  await openSample(page, "Noisy");
  await openTab(page, "Prune");
  await press(page, "by held-out rows");
  await press(page, "Set validation rows aside");
  await press(page, "while it grows");
  expect(await page.locator(".prune-verdict").innerText()).toMatch(/On the validation rows, asking/);
  await press(page, "Judge all");
  expect(await page.locator(".node.ghost").count()).toBeGreaterThan(0);
  expect(await page.locator("main").innerText()).not.toContain("no longer a fair test");
});

test("a course's tool gives its rows for a typed seed, its names for the settings, and its code", async () => {
  const page = await openSettled({ permissions: ["clipboard-read", "clipboard-write"] });
  await choose(page, "Recipe", "scikit-learn");
  await openTab(page, "Folds");
  await choose(page, "Test on", "share");
  await press(page, "Seed");
  await choose(page, "Hold out the same rows as", "scikit-learn");
  await enter(page, "Seed", "42");
  const args = ["--recipe", "scikit-learn", "--test-share", "0.25", "--shuffle-as", "scikit-learn", "--seed", "42"];
  const expected = inCommand(sample("penguins"), ...args);
  expect([await nodes(page).count(), await overall(page)]).toEqual([
    expected.nodes.length,
    expect.closeTo(100 * expected.score, 0.9),
  ]);

  await press(page, "Settings");
  expect(await page.locator(".setting", { hasText: "Fewest rows in a leaf" }).innerText()).toContain(
    "min_samples_leaf",
  );
  await press(page, "Copy the code for scikit-learn");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toContain("train_test_split(X, y, test_size=0.25, shuffle=True, random_state=42)");
  await expectAccessible(page);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save the table").click()]);
  expect(code).toContain(`read_csv("${saved.suggestedFilename()}"`);
  expect(
    readFileSync(await saved.path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(334);
});

test("the projector shows the test score beside the score in validation", async () => {
  const page = await openSettled();
  await openTab(page, "Tune");
  await choose(page, "Setting to tune", "max-depth");
  const score = await overall(page);
  await press(page, "Present");
  expect(await overall(page)).toBe(score);
});

test("boosting of classes is tuned by its accuracy, though its trees predict numbers", async () => {
  const page = await openSettled();
  await openSample(page, "Titanic");
  expect(await page.getByLabel("Target").locator("option").allTextContents()).not.toContain("count");
  await choose(page, "Model", "boosting");
  await enter(page, "Trees", "3");
  await openTab(page, "Tune");
  await choose(page, "Setting to tune", "max-depth");
  expect(await page.locator(".tune h3").innerText()).toMatch(/with [\d.]+% right/);
  expect(await page.locator(".folds h2 small").innerText()).toBe("3 trees");
});
