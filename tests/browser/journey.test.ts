import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  expectTidy,
  nodes,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  settle,
} from "./page.ts";

// Every pairing of two hours of study and of sleep, ten times. Passing takes both.
const survey = csv("study,sleep,result", 160, (row) => {
  const [study, sleep] = [1 + (row % 4), 5 + ((row >> 2) % 4)];
  return [study, sleep, study > 2 && sleep > 5 ? "pass" : "fail"];
});

test("a dropped table grows, retrains, steps and is scored", async () => {
  const page = await openSettled();
  await dropFile(page, "survey.csv", survey);
  await settle(page);
  const grown = await nodeTexts(page);
  expect(grown).toEqual([
    expect.stringMatching(/^asks study\. 100 fail, 60 pass\. 160 rows, Gini 0\.469/),
    expect.stringMatching(/^If ≤ 2\.5: predicts fail\. 80 fail\. 80 of 80 right/),
    expect.stringMatching(/^If > 2\.5: asks sleep\. 20 fail, 60 pass/),
    expect.stringMatching(/^If ≤ 5\.5: predicts fail\. 20 fail/),
    expect.stringMatching(/^If > 5\.5: predicts pass\. 60 pass/),
  ]);
  const chart = page.getByRole("img", { name: /^Fold/ });
  expect(await chart.locator("rect title").allTextContents()).toEqual(Array(5).fill("100.0% on 32 rows"));

  await press(page, "Start");
  expect(await nodeTexts(page)).toEqual([expect.stringContaining("fail, so far")]);
  await press(page, "Next");
  expect(await nodes(page).count()).toBe(3);
  expect(await page.locator(".caption").textContent()).toMatch(/study ≤ 2\.5.*2 leaves.*140 of 160 right/);
  await page.keyboard.press("PageDown");
  await settle(page);
  expect(await nodeTexts(page)).toEqual(grown);
  await page.keyboard.press("ArrowLeft");
  await press(page, "Back");
  expect(await nodes(page).count()).toBe(1);
  await press(page, "Play");
  await expect.poll(() => nodeTexts(page)).toEqual(grown);

  await choose(page, "Criterion", "entropy");
  await enter(page, "Depth", "1");
  expect(await nodeTexts(page)).toEqual([
    expect.stringMatching(/entropy 0\.954/i),
    expect.anything(),
    expect.anything(),
  ]);
  expect(await chart.getAttribute("aria-label")).not.toMatch(/(100\.0%, ){4}/);

  await press(page, "Undo");
  await press(page, "Undo");
  expect(await nodeTexts(page)).toEqual(grown);
  await press(page, "Redo");
  expect(await page.getByLabel("Criterion").inputValue()).toBe("entropy");
});

test("a table can be picked or pasted", async () => {
  const page = await openSettled();
  const file = { name: "survey.csv", mimeType: "text/csv", buffer: Buffer.from(survey) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await settle(page);
  expect(await nodes(page).count()).toBe(5);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "legs\tanimal\n2\then\n2\then\n4\tcow\n4\tcow\n");
    clipboardData.items.add(new File(["picture"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await settle(page);
  expect((await nodeTexts(page))[0]).toContain("asks legs. 2 cow, 2 hen");
});

test("each way of testing gives its score, and a fold's tree opens and closes", async () => {
  const page = await openSettled();
  await dropFile(page, "survey.csv", survey);
  await settle(page);
  const root = async () => (await nodeTexts(page))[0];
  const bars = () => page.locator(".fold-bar title").allTextContents();

  await page.locator(".fold-bar").nth(1).click();
  await settle(page);
  expect(await root()).toContain("128 rows");
  await press(page, "Return to the tree on all rows");
  expect(await root()).toContain("160 rows");
  await openTab(page, "Mistakes");
  await enter(page, "Number of folds", "4");
  expect(await bars()).toHaveLength(4);

  await choose(page, "Test on", "share");
  expect([await root(), await bars()]).toEqual([expect.stringContaining("120 rows"), ["100.0% on 40 rows"]]);
  await choose(page, "Test on", "rows");
  await enter(page, "Rows to test on", "1-9, 20");
  expect([await root(), await bars()]).toEqual([expect.stringContaining("150 rows"), ["10 of 10 on 10 rows"]]);

  await choose(page, "Test on", "file");
  const buffer = Buffer.from("result,sleep,study\npass,8,4\npass,5,1\nfail,5,1\n");
  await page.locator(".test-on input[type=file]").setInputFiles({ name: "test.csv", mimeType: "text/csv", buffer });
  await settle(page);
  expect(await page.locator(".running").textContent()).toMatch(/Test: 2 of 3 right/);
});

test("a number as the target gives a regression tree, and drops a criterion for classes", async () => {
  const page = await openSettled();
  await choose(page, "Criterion", "entropy");
  await choose(page, "Target", { label: "body mass (g)" });
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await page.getByLabel("Criterion").inputValue()).toBe("variance");
  expect(await page.locator(".legend-scale").isVisible()).toBe(true);
  await expectTidy(page);
  await expectAccessible(page);
});

test("ID3 draws a branch for each value, and a faint one for a value without rows", async () => {
  const page = await openSettled();
  await openSample(page, "PlayTennis");
  expect(await nodes(page).count()).toBe(8);
  await openSample(page, "(The )?[Rr]estaurant");
  expect(await page.locator(".node.faint:not([role]) > title").allTextContents()).toEqual([
    expect.stringContaining("French"),
  ]);
  await expectTidy(page);
});

test("the keyboard walks and folds the tree", async () => {
  const page = await openSettled();
  const all = await nodes(page).count();
  const selected = page.locator("[role=treeitem][aria-selected=true]");
  await page.getByRole("tree").focus();
  await page.keyboard.press("ArrowDown");
  expect(await selected.getAttribute("aria-level")).toBe("2");
  await page.keyboard.press("ArrowLeft");
  expect(await selected.getAttribute("aria-expanded")).toBe("false");
  expect(await nodes(page).count()).toBeLessThan(all);
  await page.keyboard.press("ArrowRight");
  expect(await nodes(page).count()).toBe(all);
});

test.each(["light", "dark"] as const)(
  "the first screen fits a small laptop and is accessible, in %s",
  async (colorScheme) => {
    const page = await openSettled({ viewport: { width: 1366, height: 768 }, colorScheme });
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([1366, 768]);
    const title = await nodes(page).last().locator("text").first().boundingBox();
    expect(title?.height).toBeGreaterThan(13);
    for (const name of ["Start", "Back", "Next", "Play", "Present"]) {
      expect(await page.getByRole("button", { name }).count(), name).toBe(1);
    }
    for (const name of ["Criterion", "Recipe", "Depth"]) expect(await page.getByLabel(name).count(), name).toBe(1);
    await expectTidy(page);
    await expectAccessible(page);
    await button(page, "Settings").click();
    await expectAccessible(page);
  },
);

test("a phone needs no sideways scrolling", async () => {
  const page = await openSettled({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });
  await openSample(page, "Loans");
  await button(page, "Start").tap();
  await button(page, "Next").tap();
  await settle(page);
  expect(await nodes(page).count()).toBe(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("at 1024 px each bar keeps to one line, and the legend names the target", async () => {
  const page = await openSettled({ viewport: { width: 1024, height: 768 } });
  for (const bar of [".top-bar", ".controls", ".step-bar"]) {
    expect((await page.locator(bar).boundingBox())?.height, bar).toBeLessThan(55);
  }
  expect(await page.locator(".legend").textContent()).toMatch(/^species/);
});
