import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, dropPath } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  fromMenu,
  nodes,
  nodeTexts,
  openSettled,
  openTab,
  press,
  settle,
} from "./page.ts";
import { bundle, contentOf, follow, reload, saveAsPage, saveBy, visit } from "./sharing.ts";

const SHOPPING = "../shared/data/untidy/google-forms-shopping.csv";

const rowOf = (page: Page, row: number) => page.locator(`tr[aria-rowindex="${row + 1}"] td`);
const offered = (page: Page) => page.getByRole("group", { name: "What should it predict?" }).getByRole("button");

async function openWith(name: string, content: string | Uint8Array): Promise<Page> {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  await dropFile(page, name, content);
  await page.getByText(name).first().waitFor();
  await settle(page);
  return page;
}

async function overwrite(page: Page, row: number, column: number, text: string): Promise<void> {
  await rowOf(page, row).nth(column).click();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await settle(page);
}

test("the class survey gives its tree with no click, and another question with one", async () => {
  const page = await openWith("class-survey.csv", readFileSync("tests/fixtures/tables/class-survey.csv"));
  expect(await nodes(page).count()).toBe(3);
  expect((await nodeTexts(page)).join()).toMatch(/^asks How old are you.*12\.5/);
  expect(await offered(page).first().textContent()).toMatch(/Do you have your own phone\?(Yes, No|No, Yes)/);
  await expectAccessible(page);
  await offered(page).filter({ hasText: "I like sport" }).click();
  await settle(page);
  expect((await nodeTexts(page)).at(-1)).toMatch(/gree|Neutral/);
  expect(await offered(page).count()).toBe(0);
});

test.skipIf(!existsSync(SHOPPING))("a form's export gives a readable tree in one click", async () => {
  const page = await openSettled();
  await dropPath(page, SHOPPING);
  await offered(page).filter({ hasText: "Shopping_Satisfaction" }).click();
  await settle(page);
  const texts = await nodeTexts(page);
  expect(texts.length).toBeGreaterThan(2);
  expect(texts.length).toBeLessThan(16);
  expect(texts.join()).not.toContain("Timestamp");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("eight rows are typed in on a tablet, and the tree follows each", async () => {
  const page = await openSettled({ viewport: { width: 1080, height: 810 }, hasTouch: true, isMobile: true });
  await page.locator(".table-name").tap();
  await page.getByRole("button", { name: "Type a table" }).tap();
  await page.getByLabel("Column 1").first().tap();
  const rows = [
    "4,no,dog",
    "2,yes,bird",
    "4,no,dog",
    "2,no,bird",
    "0,no,snake",
    "4,no,dog",
    "2,yes,bird",
    "0,no,snake",
  ];
  for (const [place, row] of ["legs,flies,animal", ...rows].entries()) {
    await page.keyboard.type(`${row.replaceAll(",", "\n")}\n`);
    await settle(page);
    if (place > 0)
      await expect.poll(async () => (await nodeTexts(page))[0]).toMatch(new RegExp(`\\b${place} (rows|right)`));
  }
  expect(await nodes(page).count()).toBe(5);
  await expectAccessible(page);
  await reload(page);
  expect(await rowOf(page, 8).allTextContents()).toEqual(["0", "no", "snake"]);
});

const pupils = (count: number) =>
  csv("Class 7b\nheight,pet,room,lived", count, (row) => [
    row === 1 ? "secret_tall" : 150 + row,
    row === 2 ? "secret_newt" : ["cat", "dog", "Cat"][row % 3],
    1 + (row % 3),
    Number(row >= 12),
  ]);

test("edits are undone, kept over a reload and made again, and no link or page has what they removed", async () => {
  const page = await openWith("pupils.csv", `${pupils(24)}\nTotal,,48,12`);
  await openTab(page, "Data");
  await page
    .getByRole("listitem")
    .filter({ hasText: "secret_tall" })
    .getByRole("button", { name: "Show where" })
    .click();
  await expect.poll(() => page.locator("td.noted").allTextContents()).toEqual(["secret_tall"]);
  expect(await rowOf(page, 2).first().getAttribute("title")).toContain("read as a blank");
  expect(await page.locator(".data-skipped").first().textContent()).toContain("Class 7b");

  await overwrite(page, 2, 0, "140.25");
  expect(await page.getByRole("region", { name: "Notes" }).textContent()).not.toContain("secret_tall");
  await rowOf(page, 3).first().click();
  await press(page, "Delete row 3");
  await press(page, "lived");
  await press(page, "Rename, merge or keep values…");
  await enter(page, "Name of 0", "drowned");
  await enter(page, "Name of 1", "swam");
  await expectAccessible(page);
  await press(page, "Close");
  await press(page, "height");
  await enter(page, "Give it a new name", "stature");
  await press(page, "room");
  await press(page, "Delete the column");
  await press(page, "Undo");
  expect(await rowOf(page, 2).count()).toBe(4);
  await press(page, "Redo");
  await expectAccessible(page);

  await reload(page);
  const tree = await nodeTexts(page);
  expect(tree.join()).toMatch(/stature.*23 rows.*drowned.*swam/);
  expect(contentOf(page.url())).not.toMatch(/secret|140\.25|stature|swam/);
  await button(page, "Edit the table").click();
  const table = readFileSync(await saveBy(page.getByRole("button", { name: "Download as CSV" })), "utf8");
  expect(table).toMatch(/^\uFEFFstature,pet,lived\n150,cat,drowned\n140.25,dog,drowned\n153,/);

  const saved = await saveAsPage(page);
  const packed = /id="espalier-work">\d+\.([\w-]+)</.exec(readFileSync(saved, "utf8"))?.[1] ?? "";
  const carried = inflateSync(Buffer.from(packed, "base64url")).toString();
  expect(carried).toContain("140.25");
  expect(carried).not.toMatch(/secret|height|room|Class 7b|Total/);
  const opened = await visit(pathToFileURL(saved).href);
  await openTab(opened, "Data");
  await overwrite(opened, 1, 0, "141");
  expect(await nodeTexts(opened)).toEqual(tree);

  await dropFile(page, "pupils (1).csv", pupils(30));
  await page.getByText("made again in the newer file.").waitFor();
  await settle(page);
  expect((await nodeTexts(page)).join()).toMatch(/stature.*29 rows.*swam/);
});

test("skipped lines come back, any line can be the header, and codes become categories at once", async () => {
  const page = await openWith(
    "codes.csv",
    `${csv("a,b,class", 24, (row) => [row % 3, row % 4, "xyz"[row % 3]])}\nTotal,36,`,
  );
  await choose(page, "Recipe", "id3");
  await press(page, "Yes, make them categories");
  expect(await nodes(page).count()).toBe(4);
  await openTab(page, "Data");
  await fromMenu(page, "Edit the table", "Add a column");
  await overwrite(page, 1, 3, "new");
  expect(await rowOf(page, 1).allTextContents()).toEqual(["0", "0", "x", "new"]);
  await enter(page, "Go to row", "24");
  await press(page, "Use as a row");
  expect(await rowOf(page, 25).first().textContent()).toBe("Total");
  await enter(page, "Go to row", "1");
  await rowOf(page, 2).first().click();
  await press(page, "Make it the header");
  expect(await page.locator(".data-name button").allTextContents()).toEqual(["1", "1 (2)", "y", "new column"]);
});

test("a workbook says that it has other sheets, and each can be tried", async () => {
  const page = await openWith("book.xlsx", readFileSync("tests/fixtures/tables/sheet-with-300-labels.xlsx"));
  await page.getByText(/This workbook has \d sheets/).waitFor();
  for (const label of await page.getByLabel("Sheet").locator("option").allTextContents()) {
    await choose(page, "Sheet", { label });
    expect(await page.getByLabel("Sheet").locator("option:checked").textContent()).toBe(label);
    expect(await page.getByRole("alert").count()).toBe(0);
  }
});

test("a link keeps what was guessed, and one of format 1 says that it could not", async () => {
  const text = csv("size,class,comments", 24, (row) => [row % 8, row % 8 < 4 ? "a" : "b", `word${row % 3}`]);
  const work = { source: { kind: "file", id: "1-2" } };
  const guesses = {
    format: { header: true },
    kinds: ["number", "category", "category"],
    target: 2,
    task: "classify",
    leftOut: [],
  };
  const page = await openSettled();
  await follow(page, bundle({ work, guesses }).replace(/^1/, "2"));
  await page.getByRole("dialog").waitFor();
  await dropFile(page, "table.csv", text);
  await expect.poll(async () => (await nodeTexts(page)).at(-1)).toContain("word");

  await follow(
    page,
    bundle({ work: { source: { kind: "file", id: "1-3" } }, files: [{ id: "1-3", size: text.length }] }, text),
  );
  await page.getByText("saved with an earlier Espalier").waitFor();
});

test("class weights and splits chosen by hand outlast a deleted column, a renamed value and an order", async () => {
  const text = csv("mood,animal,size,class", 30, (row) => [
    ["Agree", "Neutral", "Disagree"][(row >> 1) % 3],
    ["ant", "bee", "cow"][row % 3],
    row,
    row % 7 < 3 ? "a" : "b",
  ]);
  const decisions = [
    { path: [], choice: { kind: "branches", column: 1 } },
    { path: [0], choice: { kind: "cut", column: 2, row: 12, blanks: 0 } },
  ];
  const work = {
    source: { kind: "file", id: "1-2" },
    roles: { target: 3, keep: [2] },
    hand: { decisions, building: true },
    settings: { options: { "class-weights": "10,1" } },
  };
  const page = await openSettled();
  await follow(page, bundle({ work, files: [{ id: "1-2", size: text.length }] }, text).replace(/^1/, "2"));
  await openTab(page, "Data");
  await press(page, "mood");
  await press(page, "Put in this order: Disagree, Neutral, Agree");
  await page.getByText("3 in order").waitFor();
  await press(page, "Delete the column");
  await press(page, "animal");
  await press(page, "Rename, merge or keep values…");
  await enter(page, "Name of ant", "zebra");
  await press(page, "Close");
  await press(page, "class");
  await press(page, "Rename, merge or keep values…");
  await enter(page, "Name of a", "c");
  await press(page, "Close");
  expect(contentOf(page.url())).toContain('"class-weights":"1,10"');
  const texts = await nodeTexts(page);
  expect(texts).toHaveLength(6);
  expect(texts[3]).toMatch(/zebra.*size/);
  expect(texts[4]).toContain("13.5");
  expect(await page.getByText("My trees").count()).toBe(0);
});
