import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  nodeTexts,
  openSettled,
  openTab,
  press,
  settle,
} from "./page.ts";

const survey = csv("id,height,country,rooms,copy,passed", 40, (row) => [
  row + 1,
  row === 6 ? "tall" : 150 + row,
  ["NA", "DE", "FR"][row % 3],
  1 + (row % 4),
  Number(row >= 20),
  row >= 20 ? "yes" : "no",
]);

async function openWith(content: string | Uint8Array): Promise<Page> {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  await dropFile(page, "table.csv", content);
  await page.getByText("table.csv").waitFor();
  await settle(page);
  return page;
}

const cellsOf = (page: Page, row: number) => page.locator(`tr[aria-rowindex="${row + 1}"] td`).allTextContents();
/** What the tree sees in each cell, which a marked cell shows after its text. */
const valuesOf = (page: Page, row: number) =>
  page
    .locator(`tr[aria-rowindex="${row + 1}"] td`)
    .evaluateAll((cells) => cells.map((cell) => cell.querySelector("span")?.dataset.value ?? cell.textContent));
const head = (page: Page, name: string) => page.getByRole("columnheader").filter({ has: button(page, name) });
const firstRowInView = (page: Page) =>
  page.locator(".data-grid thead").evaluate((thead) => {
    const { left, bottom } = thead.closest("section")?.getBoundingClientRect() ?? new DOMRect();
    const below = Math.min(bottom, thead.getBoundingClientRect().bottom + 14);
    return Number(document.elementFromPoint(left + 10, below)?.closest("tr")?.ariaRowIndex) - 1;
  });

async function tick(page: Page, label: string): Promise<void> {
  await page.getByLabel(label).click();
  await settle(page);
}

test("what changes the result shows above the tree, and a give-away goes with one click", async () => {
  const page = await openWith(survey);
  const stage = page.getByRole("region", { name: "The tree" });
  expect(await stage.textContent()).toContain("“copy” gives the answer away");
  expect(await stage.textContent()).toContain("“tall” on line 8");
  await expectAccessible(page);
  await press(page, "Leave it out");
  expect(await stage.textContent()).not.toContain("gives the answer away");

  await page.getByRole("button", { name: "more note" }).click();
  await settle(page);
  expect(await page.getByRole("region", { name: "Notes" }).textContent()).toContain("only numbering the rows");
  expect(await page.getByLabel("Use copy").isChecked()).toBe(false);
  expect(await cellsOf(page, 7)).toEqual(["7", "tall", "NA", "3", "0", "no"]);
  expect(await valuesOf(page, 7)).toEqual(["7", "blank", "blank", "3", "0", "no"]);
  expect(await head(page, "height").textContent()).toMatch(/numbers.*1 blank.*150.*189/);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

test("a column can change its kind, its blanks and its role", async () => {
  const page = await openWith(survey);
  await openTab(page, "Data");
  await press(page, "country");
  await tick(page, "“NA” is a value");
  expect(await head(page, "country").textContent()).toMatch(/3 categories.*no blanks/);
  await press(page, "rooms");
  await choose(page, "Holds", "category");
  expect(await head(page, "rooms").textContent()).toContain("4 categories");
  await choose(page, "Holds", "number");
  await press(page, "Make it the target");
  await press(page, "A number");
  expect(await page.getByLabel("Criterion", { exact: true }).inputValue()).toBe("variance");
  await press(page, "id");
  await press(page, "Bring back");
  expect(await page.getByLabel("Use id").isChecked()).toBe(true);

  await page.getByRole("button", { name: "Choose columns" }).click();
  await button(page, "None").click();
  await page.getByLabel("Find a column").fill("COUN");
  await button(page, "All").click();
  await expectAccessible(page);
  await press(page, "Use 1 column");
  expect(await page.locator("thead input:checked").count()).toBe(1);
  await openTab(page, "Grow");
  expect((await nodeTexts(page))[0]).toContain("country");
});

test("a number target is cut into named groups, and cuts that do not rise are refused in place", async () => {
  const page = await openWith(csv("price,sales", 40, (row) => [row % 20, (row % 20) * 0.75]));
  await openTab(page, "Data");
  await press(page, "Cut into groups…");
  await page.getByLabel("Upper end of group 1").fill("8");
  await page.getByLabel("Name of group 1").fill("Low");
  await page.getByLabel("Name of group 2").fill("High");
  await button(page, "Add a group").click();
  await page.getByLabel("Upper end of group 2").fill("3");
  await press(page, "Make the groups");
  expect(await page.getByRole("dialog").getByRole("alert").textContent()).toContain("numbers that rise");
  await expectAccessible(page);
  await page.getByLabel("Upper end of group 2").fill("12");
  await press(page, "Make the groups");
  expect([await valuesOf(page, 11), await valuesOf(page, 12), await valuesOf(page, 18)]).toEqual([
    ["10", "Low"],
    ["11", "High"],
    ["17", "over 12"],
  ]);
  await press(page, "Back to numbers");
  expect(await valuesOf(page, 12)).toEqual(["11", "8.25"]);
});

test("a column named like a count is offered as one, and one that cannot count changes nothing", async () => {
  const page = await openWith("sex,weight,survived,Freq\nf,1.5,yes,30\nf,2,no,10\nm,1,yes,15\nm,2,no,45\n");
  await press(page, "Yes, count by it");
  expect((await nodeTexts(page))[0]).toContain("100 rows");
  await openTab(page, "Data");
  await press(page, "weight");
  await tick(page, "Says how many rows");
  expect(await page.getByRole("alert").textContent()).toContain("1.5");
  expect(await page.getByLabel("Says how many rows").isChecked()).toBe(false);
  expect(await page.locator(".data-grid table").getAttribute("aria-rowcount")).toBe("101");
});

test("each guess is shown and can be changed, and a reading that fails leaves the work as it was", async () => {
  const text = `Größe;Klasse\n${"1,5;groß\n2,5;klein\n".repeat(6)}`;
  const page = await openWith(Buffer.from(text, "latin1"));
  await openTab(page, "Data");
  const guesses = () =>
    Promise.all(
      ["Encoding", "Separator", "Header", "Decimal mark"].map((label) => page.getByLabel(label).inputValue()),
    );
  expect(await guesses()).toEqual(["windows-1252", "semicolon", "true", "comma"]);
  await choose(page, "Separator", "tab");
  await page.getByRole("alert").waitFor();
  expect(await guesses()).toEqual(["windows-1252", "semicolon", "true", "comma"]);
  expect(await cellsOf(page, 1)).toEqual(["1,5", "groß"]);
  await choose(page, "Encoding", "windows-1251");
  expect(await cellsOf(page, 1)).toEqual(["1,5", "groЯ"]);
  await choose(page, "Header", "false");
  expect(await head(page, "column 1").count()).toBe(1);
});

test("every row of a table taller than any element can be reached, and the wheel skips none", async () => {
  const page = await openWith(csv("x,class", 300_000, (row) => [row % 1000, row % 1000 < 500 ? "a" : "b"]));
  await openTab(page, "Data");
  await enter(page, "Go to row", "150124");
  expect(await firstRowInView(page)).toBe(150_124);
  expect(await cellsOf(page, 150_124)).toEqual(["123", "a"]);
  await page.locator(".data-grid").evaluate((grid) => grid.scrollBy(0, 280));
  await expect.poll(() => firstRowInView(page)).toBe(150_134);
  await page.locator(".data-grid").evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect.poll(() => cellsOf(page, 300_000)).toEqual(["999", "b"]);
  const last = await page.getByRole("rowheader", { name: "300,000" }).boundingBox();
  expect(last?.y).toBeLessThan(768 - 28);
  expect(await page.locator("tbody tr").count()).toBeLessThan(60);
});

test("of 5,000 columns only those in view are drawn", async () => {
  const names = Array.from({ length: 5000 }, (_, column) => `c${column}`);
  const page = await openWith(csv(names.join(), 6, (row) => names.map((_, column) => column * 10 + (row % 2))));
  await page.locator("header").getByText("Data", { exact: true }).click();
  await page.getByLabel("Column", { exact: true }).selectOption("3210");
  await expect.poll(() => cellsOf(page, 2)).toContain("32101");
  expect(await page.locator("thead th").count()).toBeLessThan(20);
  const box = await page.locator("th.picked").boundingBox();
  expect(box?.x).toBeGreaterThan(300);
  expect(box?.x).toBeLessThan(1366);
});

test("a workbook's sheets are offered, and one that holds no table is refused", async () => {
  const page = await openWith(readFileSync("tests/fixtures/workbooks/survey.xlsx"));
  await openTab(page, "Data");
  const sheet = page.getByLabel("Sheet");
  expect(await sheet.locator("option").allTextContents()).toEqual(["About", "Data"]);
  expect(await page.getByLabel("Separator").count()).toBe(0);
  await choose(page, "Sheet", { label: "About" });
  await page.getByRole("alert").waitFor();
  expect(await sheet.inputValue()).toBe("1");
  expect(await head(page, "height").count()).toBe(1);
});
