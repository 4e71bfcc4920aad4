import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, dropPath } from "./harness.ts";
import {
  button,
  choose,
  csv,
  expectAccessible,
  nodes,
  nodeTexts,
  openSample,
  openTab,
  openWhy,
  press,
  seeded,
  settle,
} from "./page.ts";

const panel = (page: Page) => page.getByRole("tabpanel");
const rivals = (page: Page) => panel(page).getByRole("option").allTextContents();
const tried = (page: Page) => panel(page).getByRole("status").textContent();
const drawn = (page: Page) => page.locator("[role=tree] .node");
const slider = (page: Page) => panel(page).getByRole("slider");

async function pick(page: Page, column: string): Promise<void> {
  await panel(page).getByRole("option", { name: column }).click();
  await settle(page);
}

async function openCase(page: Page, name: string): Promise<void> {
  await dropPath(page, join(import.meta.dirname, `../fixtures/cases/${name}.csv`));
  await page.getByRole("banner").getByText(`${name}.csv`).waitFor();
  await settle(page);
}

test("PlayTennis has the book's gains and ratios, and sums that a calculator repeats", async () => {
  const page = await openWhy();
  await openSample(page, "PlayTennis");
  const scores = async () => (await rivals(page)).map((text) => text.slice(-5));
  expect(await scores()).toEqual(["0.247", "0.152", "0.048", "0.029"]);
  expect(await panel(page).locator(".arithmetic p").last().textContent()).toBe("gain = 0.9403−0.6935=0.247");
  await press(page, "Show each child");
  expect(await panel(page).textContent()).toContain("entropy (Sunny) =");
  await expectAccessible(page);
  await choose(page, "Criterion", "gain-ratio");
  expect(await scores()).toEqual(["0.156", "0.152", "0.049", "0.019"]);
});

test("a threshold moves by mouse and keyboard, the tree follows, and it can be kept or dropped", async () => {
  const page = await openWhy({ viewport: { width: 1366, height: 768 }, colorScheme: "dark" });
  const grown = await nodeTexts(page);
  expect(await tried(page)).toBe("flipper length (mm) ≤ 206.5 gain 0.330");
  expect(await panel(page).evaluate((view) => view.scrollHeight - view.clientHeight)).toBe(0);

  const { x, y, width } = (await slider(page).boundingBox()) as { x: number; y: number; width: number };
  await page.mouse.move(x + width / 2, y + 40);
  await page.mouse.down();
  await page.mouse.move(x - 50, y + 40, { steps: 5 });
  await expect.poll(() => tried(page)).toMatch(/≤ 173 gain 0\.001/);
  await expect.poll(() => drawn(page).allTextContents()).toHaveLength(3);
  await expect.poll(() => drawn(page).last().textContent()).toContain("332 rows");
  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => slider(page).getAttribute("aria-valuetext")).toBe("flipper length (mm) ≤ 175");
  await expectAccessible(page);
  await press(page, "Reset");
  expect(await nodeTexts(page)).toEqual(grown);

  await press(page, "Start");
  await pick(page, "island");
  await press(page, "Next");
  expect(await tried(page)).toContain("≤ 206.5");
  expect(await nodes(page).count()).toBe(3);
  await page.keyboard.press("End");
  await nodes(page).first().locator("rect").first().click();

  await pick(page, "body mass");
  await press(page, "Use this one");
  expect((await nodeTexts(page))[0]).toMatch(/^asks body mass.*by hand/);
  expect(await nodes(page).count()).toBeGreaterThan(7);
  await press(page, "Let the algorithm decide here");
  expect(await nodeTexts(page)).toEqual(grown);
});

test("on a phone, a tap moves the threshold and sends a category to the other side", async () => {
  const page = await openWhy({ viewport: { width: 390, height: 800 }, hasTouch: true });
  expect(await page.locator(".controls").evaluate((sentence) => sentence.scrollWidth - sentence.clientWidth)).toBe(0);
  expect(await button(page, "Start").evaluate((start) => start.getBoundingClientRect().bottom)).toBeLessThan(800);
  await slider(page).tap({ position: { x: 5, y: 40 } });
  await expect.poll(() => tried(page)).toContain("≤ 173");
  await pick(page, "island");
  expect(await tried(page)).toBe("island is Biscoe gain 0.200");
  await panel(page)
    .getByRole("button", { name: /^Torgersen/ })
    .tap();
  await expect.poll(() => tried(page)).toContain("island is Dream");
  await press(page, "A branch each");
  expect(await drawn(page).count()).toBe(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await expectAccessible(page);
});

test("ties are named, and odd values and names are drawn", async () => {
  const page = await openWhy();
  await openCase(page, "twin-columns");
  expect(await panel(page).textContent()).toContain("right ties with left, which wins because it comes first");
  for (const name of ["huge-values", "tiny-gaps", "adjacent-doubles", "markup-labels", "blank-predicts", "one-class"]) {
    await openCase(page, name);
    expect(await panel(page).evaluate((view) => view.scrollWidth - view.clientWidth), name).toBe(0);
    expect(await page.locator("main :is(img, script, b)").count(), name).toBe(0);
    for (const tab of ["Map", "Why this split?"]) {
      await openTab(page, tab);
      expect(await page.locator("main").innerHTML(), name).not.toMatch(/NaN|Infinity|undefined/);
      for (const chart of await page.locator(".sweep, .map-layers").all()) {
        const labels = await chart.locator("text[text-anchor=middle]").allTextContents();
        expect(new Set(labels).size, name).toBe(Math.max(1, labels.length));
      }
    }
  }
});

test("a large node has a histogram, its blanks change sides, and counts alone hide every impurity", async () => {
  const page = await openWhy();
  const random = seeded(5);
  const row = (index: number) => [index % 20 ? index % 100 : "", (index % 100) + 30 * random() > 60 ? "tall" : "short"];
  await dropFile(page, "sizes.csv", csv("size,kind", 1000, row));
  await page.locator(".sweep .histogram").waitFor();
  await settle(page);
  const before = await panel(page).locator(".children").textContent();
  await panel(page)
    .getByRole("button", { name: /^Send the 50 blanks/ })
    .click();
  await expect.poll(() => panel(page).locator(".children").textContent()).not.toBe(before);

  await press(page, "Present");
  await button(page, "Show").click();
  await page.getByLabel("The side panel").check();
  await page.getByLabel("Counts alone").check();
  await expect.poll(() => tried(page)).toMatch(/\d+ mistakes$/);
  await settle(page);
  expect(await panel(page).textContent()).not.toMatch(/Gini|gain|0\.\d\d/);
});

test("the Rows tab has the node's rule and its rows", async () => {
  const page = await openWhy();
  await page.getByRole("tab", { name: "Rows" }).click();
  await nodes(page).nth(1).locator("rect").first().click();
  await panel(page).getByText("1 to 30 of 208 rows").waitFor();
  await settle(page);
  expect(await panel(page).locator(".rule").textContent()).toMatch(/^If flipper length \(mm\) ≤ 206.5, then .* Adelie/);
  await press(page, "Later rows");
  const names = await panel(page).locator("th").allTextContents();
  const flippers = await panel(page)
    .locator(`td:nth-child(${names.indexOf("flipper length (mm)") + 1})`)
    .allTextContents();
  expect(flippers.filter((cell) => Number(cell) <= 206.5)).toHaveLength(30);
  expect(await panel(page).textContent()).toContain("31 to 60");
  await expectAccessible(page);
});

test("the finished tree marks the node that the panel explains", async () => {
  const page = await openWhy();
  const marked = () => page.getByRole("treeitem", { selected: true }).allTextContents();
  expect(await marked()).toEqual([expect.stringContaining("333 rows")]);
  expect(await page.locator(".ring.selected").count()).toBe(1);
  await openTab(page, "Mistakes");
  expect(await marked()).toEqual([]);
});

test("the node under the pointer and the next step are explained without waiting for the engine", async () => {
  const page = await openWhy();
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const request = message.argumentList?.[0]?.value?.request;
      this.addEventListener("message", ({ data }) => {
        if (data.id === message.id && request?.kind === "trial") document.body.classList.add(`tried-${request.node}`);
      });
      send.call(this, message);
    };
  });
  const clickAndRead = (target: Locator) =>
    target.evaluate(async (element) => {
      element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      // Microtasks let the page render, but let in neither a frame nor an answer.
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      return document.querySelector(".outcome-score")?.textContent;
    });

  await nodes(page).nth(2).hover();
  await page.waitForSelector("body.tried-3");
  expect(await clickAndRead(nodes(page).nth(2))).toContain("bill length (mm) ≤ 42.35");
  await press(page, "Start");
  await press(page, "Next");
  await page.waitForSelector("body.tried-1");
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  // The step's first frame is the tree's alone.
  expect(await clickAndRead(button(page, "Next"))).toContain("flipper length (mm) ≤ 206.5");
  await page.locator(".outcome-score", { hasText: "bill length (mm) ≤ 43.35 gain 0.338" }).waitFor();
});

test("every rival of a wide table is reached by scrolling or by keyboard, and is read out with its figures", async () => {
  const page = await openWhy();
  const random = seeded(3);
  const names = Array.from({ length: 40 }, (_, column) => `c${column}`);
  const row = () => [...names.map(() => random().toFixed(3)), random() > 0.5 ? "yes" : "no"];
  await dropFile(page, "wide.csv", csv(`${names.join()},class`, 200, row));
  await settle(page);
  const [list, options] = [panel(page).getByRole("listbox"), panel(page).getByRole("option")];
  expect(await options.first().textContent()).toContain("wins");
  expect(await options.first().getAttribute("aria-description")).toMatch(/^after [\d.]+, gain [\d.]+$/);
  expect(await options.first().getAttribute("aria-setsize")).toBe("40");

  await list.hover();
  await page.mouse.wheel(0, 5000);
  await expect.poll(() => options.count()).toBe(40);
  await press(page, "Back");
  await expect.poll(() => list.evaluate((box) => box.scrollTop)).toBe(0);

  await list.press("End");
  await settle(page);
  const last = panel(page).getByRole("option", { selected: true });
  expect(await last.getAttribute("aria-posinset")).toBe("40");
  const [outer, inner] = [await list.boundingBox(), await last.boundingBox()];
  expect(outer && inner && outer.y + outer.height - inner.y - inner.height).toBeGreaterThan(-1);
  await expectAccessible(page);
});

test("the last of many categories is reached by scrolling, and moves to the other side", async () => {
  const page = await openWhy();
  const row = (at: number) => [`town ${10 + (at % 30)}`, at % 30 < 12 ? "yes" : "no"];
  await dropFile(page, "towns.csv", csv("town,class", 600, row));
  await settle(page);
  const [before, buttons] = [await tried(page), panel(page).locator(".category")];
  await buttons.first().hover();
  await page.mouse.wheel(0, 5000);
  await expect.poll(() => buttons.count()).toBe(30);
  await buttons.last().click();
  await settle(page);
  expect(await tried(page)).not.toBe(before);
  expect(
    await panel(page)
      .locator(".categories")
      .evaluate((box) => box.scrollTop),
  ).toBeGreaterThan(500);
});
