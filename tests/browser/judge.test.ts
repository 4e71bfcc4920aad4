import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  inTest,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  settle,
} from "./page.ts";

const overall = (page: Page) => page.locator(".folds h2 strong").innerText();
const cell = (page: Page, name: RegExp) => page.getByRole("region", { name: "Confusion matrix" }).getByLabel(name);

async function pickFirstRow(page: Page): Promise<string> {
  await page.locator(".mistakes-rows tbody button").first().click();
  await page.locator(".row-outcome").waitFor();
  await settle(page);
  return page.locator(".mistakes-path").innerText();
}

test("a point of the depth curve sets the depth, and the folds then score what it said", async () => {
  const page = await openSettled();
  await openTab(page, "Is deeper better?");
  expect(await page.locator(".depth > p").innerText()).toMatch(
    /Depth \d: the smallest tree within one standard.*flatters/s,
  );
  expect(await page.locator(".score-curve .ring").count()).toBe(1);
  await expectAccessible(page);
  await openTab(page, "Importance");
  const shares = await page.locator(".importance li > :last-child").allInnerTexts();
  expect(shares.reduce((sum, share) => sum + Number.parseFloat(share), 0)).toBeCloseTo(100, 0);
  await expectAccessible(page);

  await openTab(page, "Is deeper better?");
  const point = page.getByRole("button", { name: /^depth 1:/ });
  const promised = await point.getAttribute("aria-label");
  await point.click();
  await settle(page);
  expect(await nodeTexts(page)).toHaveLength(3);
  expect(promised).toContain(`held out ${await overall(page)}`);
});

test("an open fold shows and lists the rows that it held out", async () => {
  const page = await openSettled();
  await dropFile(
    page,
    "ten.csv",
    csv("x,class", 10, (row) => [row * 3, row < 5 ? "a" : "b"]),
  );
  await page.getByText("ten.csv").waitFor();
  await inTest(page, () => press(page, "Show the tree of fold 5"));
  await press(page, "Next fold");
  expect(await page.locator(".fold-banner strong").innerText()).toBe("fold 1");
  const strip = (await page.locator(".fold-rows .fold-strip path").getAttribute("d")) ?? "";
  await press(page, "List the 2 held-out rows");
  const listed = await page.locator("dialog tbody td:first-child").allInnerTexts();
  expect(listed).toHaveLength(2);
  expect([...strip.matchAll(/M(\d+)/g)].map(([, row]) => String(Number(row) + 1))).toEqual(listed);
  await expectAccessible(page);
});

test("a cell of the matrix lists its rows, and a row shows its way in the fold that misjudged it", async () => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 }, colorScheme: "dark" });
  await openTab(page, "Mistakes");
  const counts = (await cell(page, /predicted as/).allInnerTexts()).map(Number);
  expect(counts.reduce((sum, count) => sum + count)).toBe(333);
  const right = Number(await cell(page, /Adelie predicted as Adelie/).innerText());
  expect(await page.locator(".matrix tbody td:last-child").first().innerText()).toBe(`${(right / 1.46).toFixed(1)}%`);

  const confused = cell(page, /Chinstrap predicted as Adelie/);
  await confused.click();
  await settle(page);
  expect(await page.locator(".mistakes-rows tbody tr").count()).toBe(Number(await confused.innerText()));
  const path = await pickFirstRow(page);
  expect(path).toMatch(/really Chinstrap.*predicts\s+Adelie/s);
  expect(path).toContain(await page.locator(".fold-banner strong").innerText());
  await expectAccessible(page);
});

test("a second file's mistakes are its own rows", async () => {
  const page = await openSettled();
  await dropFile(
    page,
    "train.csv",
    csv("x,class", 20, (row) => [row * 2, row < 10 ? "low" : "high"]),
  );
  await page.getByText("train.csv").waitFor();
  await openTab(page, "Mistakes");
  await choose(page, "Test on", "file");
  const buffer = Buffer.from("class,x\nlow,1\nhigh,30\nhigh,2\nother,3\n");
  await page.locator(".test-on input[type=file]").setInputFiles({ name: "test.csv", mimeType: "text/csv", buffer });
  await page.getByText("2 of 4 held-out rows right").waitFor();
  await cell(page, /other predicted as low/).click();
  expect(await pickFirstRow(page)).toMatch(/Row 4 of the test file is really other.*x is 3/s);

  await choose(page, "Test on", "none");
  await press(page, "Test on 5 folds");
  await page.getByText("of 20 held-out rows").waitFor();
});

test("a number's mistakes are drawn, and listed from the largest", async () => {
  const page = await openSettled();
  await openSample(page, "Diabetes");
  await openTab(page, "Mistakes");
  expect(await page.locator(".misses circle").count()).toBe(442);
  const rows = (await page.locator(".mistakes-rows tbody tr").allInnerTexts()).map((row) => row.trim().split(/\s+/));
  const errors = rows.map(([, predicted, actual]) => Math.abs(Number(predicted) - Number(actual)));
  expect(errors[0]).toBeGreaterThan(100);
  expect(errors).toEqual(errors.toSorted((a, b) => b - a));
  expect(await pickFirstRow(page)).toContain(`predicts ${rows[0]?.[1]}`);
  await expectAccessible(page);
});

test("many classes are paged, enlarged, and walked by the arrow keys", async () => {
  const page = await openSettled();
  await dropFile(
    page,
    "many.csv",
    csv("x,class", 1000, (row) => [row % 200, `k${100 + (row % 200)}`]),
  );
  await page.getByText("many.csv").waitFor();
  await enter(page, "Depth", "");
  await openTab(page, "Mistakes");
  await choose(page, "Classes shown", { label: "Classes 161 to 200" });
  await page.locator(".matrix").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "Really k261, predicted k261" }).waitFor();
  await press(page, "Enlarge");
  await page.locator("dialog .matrix button").first().click();
  await page.getByRole("heading", { name: "Really k100, predicted k100" }).waitFor();
});

test("a pinned tree stands beside the current one, on the same folds", async () => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  const before = await overall(page);
  await openTab(page, "Compare");
  await press(page, "Shallower");
  const side = (name: string) => page.getByRole("region", { name });
  const says = () => page.locator(".compare-says").innerText();
  expect(await says()).toMatch(/first differ at depth 2: the current tree stops/);
  expect(await side("Pinned tree").locator(".compare-scores strong").innerText()).toBe(before);
  expect(await side("Current tree").getByRole("treeitem").count()).toBe(7);
  expect(await page.locator("svg text", { hasText: "first difference" }).count()).toBe(2);
  await expectAccessible(page);

  await enter(page, "Number of folds", "3");
  expect(await side("Pinned tree").locator(".compare-scores li").count()).toBe(3);
  await choose(page, "Target", { label: "island" });
  expect(await says()).toContain("scores cannot be compared");
  await press(page, "Restore this tree");
  expect(await button(page, "Pin this instead").isDisabled()).toBe(true);
  await openTab(page, "Grow");
  expect(await nodeTexts(page)).toHaveLength(13);
});

test("the strip of a long table shows every fold, though they are dealt in a pattern", async () => {
  const page = await openSettled();
  await dropFile(
    page,
    "long.csv",
    csv("x,class", 5000, (row) => [row % 7, row % 7 < 3 ? "a" : "b"]),
  );
  await page.getByText("long.csv").waitFor();
  await openTab(page, "Folds");
  await press(page, "Seed");
  await page.getByLabel(/Shuffle the rows/).uncheck();
  await settle(page);
  const strips = await page.locator(".fold-bars .fold-strip path").all();
  const marks = await Promise.all(strips.map(async (strip) => (await strip.getAttribute("d"))?.match(/M/g)?.length));
  expect(marks).toHaveLength(5);
  for (const count of marks) expect(count).toBeGreaterThan(150);
});

test("midway through the steps, the held-out score says that it is the finished tree's", async () => {
  const page = await openSettled();
  const [heading, score] = [page.locator(".folds h2"), await overall(page)];
  expect(await heading.innerText()).not.toContain("finished tree");
  await press(page, "Start");
  expect(await heading.innerText()).toContain("finished tree");
  expect(await overall(page)).toBe(score);
});
