// What a change outdates goes, nothing else does, and what a person made can be had back.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, openPage, pageUrl } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  fromMenu,
  inTest,
  nodes,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  settle,
  startBuilding,
  testOn,
} from "./page.ts";
import { ready, reload, saveBy } from "./sharing.ts";

const news = (page: Page) => page.locator(".notice").textContent();
const ghosts = (page: Page) => page.locator(".node.ghost").count();
const chosen = (page: Page, label: string) => page.getByLabel(label, { exact: true }).locator(":checked").textContent();

async function drop(page: Page, name: string, table: string): Promise<void> {
  await dropFile(page, name, table);
  await page.locator(".table-name", { hasText: `${table.split("\n").length - 1} rows` }).waitFor();
  await settle(page);
}

const pupil = (row: number) => [row % 7, ["cat", "dog", "fish"][row % 3], row % 5, row % 7 > 3 ? "yes" : "no"];
const survey = (rows: number) => csv("sleep,pet,sport,tired", rows, pupil);

test("alpha goes with its target, and a recipe's name with its options", async () => {
  const page = await openSettled();
  const species = await nodeTexts(page);
  await choose(page, "Target", { label: "body mass (g)" });
  await openTab(page, "Prune");
  await press(page, "Prune");
  const pruned = await nodeTexts(page);
  await choose(page, "Target", { label: "species" });
  expect(await nodeTexts(page)).toEqual(species);
  expect(await news(page)).toMatch(/pruning was set for another target.*My trees/);
  await press(page, "Return to it");
  expect(await nodeTexts(page)).toEqual(pruned);

  await openSample(page, "PlayTennis");
  await choose(page, "Criterion", "gini");
  expect(await chosen(page, "Recipe")).not.toContain("ID3");
  await choose(page, "Criterion", "entropy");
  expect(await chosen(page, "Recipe")).toBe("ID3");
});

test("cuts last as long as their branches, and verdicts as long as their tree", async () => {
  const page = await openSettled();
  await openTab(page, "Prune");
  await press(page, "by held-out rows");
  await press(page, "Set a quarter of the rows aside");
  await press(page, "Judge all");
  await press(page, "Deeper");
  expect(await page.locator(".prune-verdict").textContent()).toContain("Branch 1 of");
  expect(await news(page)).toContain("verdicts");

  await press(page, "by hand");
  await nodes(page).nth(1).click();
  await press(page, "Cut here");
  await press(page, "Shallower");
  expect(await ghosts(page)).toBeGreaterThan(0);
  const cut = await nodeTexts(page);
  await openTab(page, "Compare");
  await openTab(page, "Prune");
  await press(page, "Reshuffle");
  expect(await ghosts(page)).toBe(0);
  expect(await news(page)).toContain("cuts");
  await openTab(page, "Compare");
  expect(await ghosts(page), "in the pinned tree").toBe(0);
  await press(page, "Return to it");
  expect(await nodeTexts(page)).toEqual(cut);
});

test("a hidden branch opens when the steps go on in it, and typing is one step to undo", async () => {
  const page = await openSettled();
  await press(page, "Start");
  await press(page, "Next");
  await page.getByRole("tree").press("ArrowLeft");
  expect(await nodes(page).count()).toBe(1);
  await press(page, "Next");
  expect(await nodes(page).count()).toBe(5);

  await openTab(page, "Test");
  const folds = page.getByLabel("Number of folds");
  for (const typed of ["25", "30"]) {
    await folds.selectText();
    await folds.pressSequentially(typed);
    await folds.press("Enter");
    await settle(page);
  }
  for (const before of ["25", "5"]) {
    await press(page, "Undo");
    expect(await folds.inputValue()).toBe(before);
  }
});

test("a hand-built tree outlasts a new target, a fresh start and a reload", async () => {
  const page = await openSettled();
  const buildOn = async (column: string) => {
    await startBuilding(page);
    await page.getByRole("tabpanel").getByRole("option", { name: column }).click();
    await press(page, "Split here");
    return nodeTexts(page);
  };
  const first = await buildOn("body mass");
  await choose(page, "Target", { label: "sex" });
  expect(await news(page)).toContain("My trees");
  await buildOn("bill depth");
  await testOn(page, "folds");
  const second = await nodeTexts(page);
  await press(page, "Start again with rows set aside");
  expect(await news(page)).toContain("My trees");
  await reload(page);
  for (const built of [first, second]) {
    await button(page, "My trees").click();
    await page.locator(".menu-item").last().click();
    await settle(page);
    expect(await nodeTexts(page)).toEqual(built);
  }
});

test("one's own table outlasts lessons and reloads", async () => {
  const page = await openSettled();
  await drop(page, "survey.csv", survey(40));
  const own = await nodeTexts(page);
  await fromMenu(page, "Lessons", "A first tree");
  await reload(page);
  await press(page, "Close the lesson");
  await fromMenu(page, "Lessons", "Why greedy fails");
  await fromMenu(page, "Lessons", "Return to my work");
  expect(await nodeTexts(page)).toEqual(own);
  expect(await button(page, "My trees").count()).toBe(0);
});

test("a newer copy of the survey is set up as the last was, though its columns have moved", async () => {
  const page = await openSettled();
  await drop(page, "survey.csv", survey(30));
  await choose(page, "Target", { label: "pet" });
  await drop(page, "survey.csv", survey(40));
  await inTest(page, () => enter(page, "Number of folds", "4"));
  await openTab(page, "Data");
  await page.getByLabel("Use sleep").click();
  await settle(page);
  await drop(
    page,
    "survey (1).csv",
    csv("year,sleep,pet,sport,tired", 50, (row) => [7 + (row % 2), ...pupil(row)]),
  );
  expect(await chosen(page, "Target")).toBe("pet");
  await openTab(page, "Test");
  expect(await page.getByLabel("Number of folds").inputValue()).toBe("4");
  await openTab(page, "Data");
  expect(await page.getByLabel("Use sleep").isChecked()).toBe(false);
  expect(await page.getByLabel("Use year").isChecked()).toBe(true);
});

/** A page whose requests to the engine can be held back, as a slow computer would. */
async function openSlow() {
  const page = await openPage("about:blank", { reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let gate = Promise.resolve();
    const hold = () => {
      gate = new Promise((release) => Object.assign(window, { release }));
    };
    Object.assign(window, { hold });
    Worker.prototype.postMessage = function (this: Worker, message, transfer) {
      void gate.then(() => post.call(this, message, transfer as StructuredSerializeOptions));
    };
  });
  await page.goto(pageUrl);
  await ready(page);
  return {
    page,
    hold: () => page.evaluate("hold()"),
    release: () => page.evaluate("release()").then(() => settle(page)),
  };
}

test("a setting that is changed while a file loads applies to that file", async () => {
  const { page, hold, release } = await openSlow();
  await hold();
  await dropFile(page, "survey.csv", survey(40));
  await page.locator(".growth progress").waitFor();
  await page.getByLabel("Criterion", { exact: true }).selectOption("entropy");
  await release();
  expect(await page.locator(".table-name").textContent()).toContain("survey.csv");
  expect((await nodeTexts(page))[0]).toMatch(/asks sleep.*entropy/);
});

test("a refused setting does not take along the change before it, whose tree was still growing", async () => {
  const { page, hold, release } = await openSlow();
  await hold();
  await page.getByLabel("Criterion", { exact: true }).selectOption("entropy");
  await page.getByLabel("Depth", { exact: true }).fill("1.5");
  await page.keyboard.press("Enter");
  await release();
  expect(await news(page)).toContain("whole number");
  expect((await nodeTexts(page))[0]).toContain("entropy");
  expect(await chosen(page, "Criterion")).toMatch(/entropy/i);
});

test("a bad setting that is replaced before it is refused bars neither My trees nor Undo", async () => {
  const { page, hold, release } = await openSlow();
  await openTab(page, "Prune");
  await press(page, "by hand");
  await press(page, "Set a quarter of the rows aside");
  const whole = await nodeTexts(page);
  await nodes(page).nth(1).click();
  await press(page, "Cut here");
  const cut = await nodeTexts(page);
  await hold();
  await page.getByLabel("Depth", { exact: true }).fill("1.5");
  await page.keyboard.press("Enter");
  await page.getByLabel("Recipe", { exact: true }).selectOption("id3");
  await release();

  await press(page, "Undo");
  expect(await news(page)).toContain("whole number");
  await press(page, "Undo");
  expect(await nodeTexts(page)).toEqual(cut);
  await press(page, "Undo");
  expect(await nodeTexts(page)).toEqual(whole);
  await fromMenu(page, "My trees", "Penguins");
  expect(await nodeTexts(page)).toEqual(cut);
});

test("a pinned tree that was restored after one edit of a cell takes another", async () => {
  const page = await openSettled();
  const edit = async (text: string) => {
    await openTab(page, "Data");
    await page.locator('tr[aria-rowindex="2"] td').nth(3).click();
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
    await settle(page);
  };
  await openTab(page, "Compare");
  await press(page, "Deeper");
  await edit("12");
  await openTab(page, "Compare");
  await press(page, "Restore this tree");
  await edit("13");
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
  expect(await page.locator('tr[aria-rowindex="2"] td').nth(3).innerText()).toBe("13");
});

test("views and exports say when their tree is a fold's, or the previous one", async () => {
  const { page, hold, release } = await openSlow();
  await hold();
  await button(page, "Shallower").click();
  await page.getByRole("tabpanel").getByText("still the previous tree").waitFor();
  await button(page, "Share").click();
  expect(await page.locator(".picture-choice").count()).toBe(0);
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Predict" }).click();
  expect(await button(page, "Python").isDisabled()).toBe(true);
  await release();
  expect(await page.locator(".which-tree").count()).toBe(0);

  await openTab(page, "Mistakes");
  await page.getByLabel(/Chinstrap predicted as Adelie/).click();
  await page.locator(".mistakes-rows tbody button").first().click();
  const fold = (await page.locator(".fold-banner strong").textContent()) ?? "";
  await openTab(page, "Predict");
  expect(await page.getByRole("tabpanel").textContent()).toContain(`tree of ${fold}`);
  expect(await page.locator(".model-exports h2").textContent()).toContain(`The tree of ${fold}`);
  expect(await saveBy(button(page, "Python"))).toContain(fold.replace(" ", "-"));
});
