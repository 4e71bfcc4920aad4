import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  inTest,
  nodes,
  openSample,
  openSettled,
  openTab,
  openWhy,
  press,
  settle,
  startGuessing,
  testOn,
} from "./page.ts";

const game = (page: Page) => page.getByRole("region", { name: "Guess the split" });

async function expectUnanswered(page: Page, after: string): Promise<void> {
  expect(await nodes(page).count(), after).toBe(1);
  expect(await game(page).textContent(), after).toMatch(/Which column sorts these/);
  expect(await page.locator("main").textContent(), after).not.toMatch(/≤|wins/);
}

test("no view and no export answers the class's guess", async () => {
  const page = await openSettled();
  await startGuessing(page);
  for (const tab of ["Rows", "Map", "Importance", "Predict", "Mistakes", "Prune"]) {
    await openTab(page, tab);
    await expectUnanswered(page, tab);
    if (tab !== "Rows" && tab !== "Map")
      expect(await page.getByRole("tabpanel").textContent()).toContain("give the guesses away");
  }
  await button(page, "Share").click();
  expect(await page.getByRole("button", { name: /Worksheet/ }).count()).toBe(0);
  await page.keyboard.press("Escape");
  await openTab(page, "Compare");
  expect(await nodes(page).count()).toBe(0);
  await press(page, "Stop guessing");
  expect(await nodes(page).count(), "both trees are at the game's step").toBe(2);
  await page.keyboard.press("End");
  await settle(page);
  expect(await nodes(page).count()).toBe(26);
});

test("the game starts again at the root of each new tree", async () => {
  const page = await openSettled();
  await enter(page, "Depth", "2");
  await startGuessing(page);
  const table = csv("size,colour,big", 40, (row) => [row % 9, ["red", "blue"][row % 2], row % 9 > 4 ? "yes" : "no"]);
  const changes: Record<string, () => Promise<unknown>> = {
    Undo: () => press(page, "Undo"),
    "a depth": () => press(page, "Deeper"),
    "a criterion": () => choose(page, "Criterion", "entropy"),
    "a fold": () => inTest(page, () => press(page, "Show the tree of fold 2")),
    "rows set aside": () => testOn(page, "share"),
    "a target": () => choose(page, "Target", { label: "sex" }),
    "a sample": () => openSample(page, "Iris"),
    "a file": () => dropFile(page, "sizes.csv", table).then(() => page.getByText("sizes.csv").waitFor()),
  };
  for (const [name, change] of Object.entries(changes)) {
    await press(page, "Just show it");
    await change();
    await settle(page);
    await expectUnanswered(page, name);
  }
});

test("a split that was chosen by hand is not guessed at", async () => {
  const page = await openWhy();
  await openSample(page, "PlayTennis");
  await page.getByRole("tabpanel").getByRole("option", { name: "Temperature" }).click();
  await press(page, "Use this one");
  await startGuessing(page);
  expect(await game(page).textContent()).toMatch(/^The next split was chosen by hand/);
  await page.getByRole("tabpanel").getByRole("option", { name: "Outlook" }).click();
  await press(page, "Guess this");
  expect(await game(page).textContent()).toMatch(/^This split on Temperature was chosen by hand\.Guess the next$/);
  await press(page, "Back");
  await press(page, "Next");
  expect(await nodes(page).count()).toBe(4);
});
