import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  button,
  csv,
  EVERY_VIEW,
  enter,
  expectAccessible,
  inTest,
  nodes,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  settle,
  startBuilding,
  startGuessing,
} from "./page.ts";

const panel = (page: Page) => page.getByRole("tabpanel");
const standings = (page: Page) => page.locator(".standings tr").allTextContents();
const words = (page: Page) => page.locator(".workbench, .screen").innerText();

async function split(page: Page, column: string): Promise<void> {
  await panel(page).getByRole("option", { name: column }).click();
  await settle(page);
  await press(page, "Split here");
}

test("pupils build a tree, take moves back, and let the algorithm finish", async () => {
  const page = await openSettled();
  await openSample(page, "PlayTennis");
  await startBuilding(page);
  expect(await nodes(page).count()).toBe(1);
  await split(page, "Temperature");
  expect(await standings(page)).toEqual([
    "You3 leavesTraining: 9 of 14 right (64.3%)",
    "Algorithm3 leavesTraining: 10 of 14 right (71.4%)",
  ]);
  await press(page, "Make it a leaf");
  await split(page, "Humidity");
  const built = await nodeTexts(page);
  expect(built).toHaveLength(6);
  expect(built[1]).toContain("your choice");
  await expectAccessible(page);

  await press(page, "Undo");
  expect(await nodes(page).count()).toBe(4);
  await press(page, "Present");
  await press(page, "Redo my choice");
  await press(page, "Exit");
  expect(await nodeTexts(page)).toEqual(built);

  await press(page, "Let the algorithm finish");
  const finished = await nodeTexts(page);
  expect(finished.length).toBeGreaterThan(6);
  expect(finished.slice(0, 2)).toEqual(built.slice(0, 2));
  await press(page, "Drop my 3 choices");
  expect((await nodeTexts(page))[0]).toMatch(/^asks Outlook/);
});

test("no view tells the score on the rows set aside until it is asked for", async () => {
  const page = await openSettled({ colorScheme: "dark" });
  await startBuilding(page);
  await split(page, "bill length");
  await press(page, "Let the algorithm finish");
  const secret = /of 83\b|Held-out|held out|has not seen/;
  for (const view of EVERY_VIEW) {
    await openTab(page, view);
    expect(await words(page), view).not.toMatch(secret);
  }
  await expectAccessible(page);
  await press(page, "Reveal the test");
  for (const line of await standings(page)) expect(line).toMatch(/Test: \d+ of 83 right/);
});

test("a tree is built by keyboard alone, and its threshold stays when other rows are set aside", async () => {
  const page = await openSettled();
  await button(page, "Your turn").press("Enter");
  await page.getByRole("button", { name: /^Build it myself/ }).press("Enter");
  await panel(page).getByText("Pick a column").waitFor();
  await button(page, "Hint").press("Enter");
  await panel(page).getByRole("listbox").press("ArrowDown");
  await settle(page);
  await button(page, "Split here").press("Enter");
  await panel(page).getByText("Pick a column").waitFor();
  await page.keyboard.press("Tab");
  expect(await panel(page).locator(":focus").count()).toBe(1);

  await inTest(page, () => enter(page, "Per cent of the rows", "30"));
  expect((await nodeTexts(page))[1]).toMatch(/≤ 20[567]\b/);
});

test("in guess mode a split waits for the class's pick, and no score shows before it", async () => {
  const page = await openSettled();
  const game = page.getByRole("region", { name: "Guess the split" });
  await startGuessing(page);
  await openTab(page, "Importance");
  expect(await page.locator(".importance").count()).toBe(0);
  await openTab(page, "Why this split?");
  await press(page, "Next");
  await press(page, "Grow a whole level");
  expect(await nodes(page).count()).toBe(1);
  expect(await words(page)).not.toMatch(/206\.5|0\.330|gain/);
  await expectAccessible(page);

  await game.getByRole("button", { name: "body mass" }).press("Enter");
  await game.getByText("Not this time.").waitFor();
  await settle(page);
  expect(await game.textContent()).toContain("number 4 of 6 (gain 0.249). The winner is flipper length (mm) ≤ 206.5");
  expect(await nodes(page).count()).toBe(3);

  await page.keyboard.press("PageDown");
  await game.getByText("these 208 rows").waitFor();
  await settle(page);
  await panel(page).getByRole("option", { name: "bill length" }).click();
  await button(page, "Guess this").waitFor();
  await settle(page);
  expect(await words(page)).not.toMatch(/43\.35|gain/);
  await press(page, "Guess this");
  expect(await game.textContent()).toMatch(/Right column! You tried bill length.*≤ 43.35 \(gain 0.338\)/);
});

test("survey questions that begin alike can be read to their ends wherever one is picked", async () => {
  const page = await openSettled();
  const names = ["sleep on a school night?", "spend on homework?"].map((end) => `How many hours do you usually ${end}`);
  const row = (at: number) => [at % 5, at % 7, at % 5 > 1 && at % 7 > 2 ? "yes" : "no"];
  await dropFile(page, "survey.csv", csv(`${names.join(",")},tired`, 35, row));
  await settle(page);
  const expectWhole = async (within: string) => {
    for (const name of names) {
      const label = page.locator(within).getByText(name, { exact: true });
      const overflow = await label.evaluate((box) =>
        Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight),
      );
      expect(overflow, within).toBeLessThan(3);
    }
  };
  await openTab(page, "Why this split?");
  await expectWhole(".rivals");
  await openTab(page, "Importance");
  await expectWhole(".importance");
  await openTab(page, "Predict");
  await expectWhole(".predict-form");
  await openTab(page, "Grow");
  await startGuessing(page);
  await expectWhole(".banner.guess");
});
