import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  chooseSetting,
  csv,
  enter,
  expectAccessible,
  expectTidy,
  nodes,
  openSettled,
  press,
  seeded,
  settle,
  testOn,
} from "./page.ts";

async function grow(table: string, depth: string): Promise<Page> {
  const page = await openSettled();
  await dropFile(page, "table.csv", table);
  await settle(page);
  await enter(page, "Depth", depth);
  return page;
}

async function nodeCount(page: Page): Promise<number> {
  const [, count = ""] = (await page.locator(".story").textContent())?.match(/([\d,]+) nodes/) ?? [];
  return Number(count.replace(",", ""));
}

async function expectStepInView(page: Page): Promise<void> {
  const room = await page.getByRole("tree").boundingBox();
  const node = await page.locator("[role=treeitem][aria-selected=true]").boundingBox();
  if (!room || !node) throw new Error("The step's node is not drawn.");
  expect(node.height).toBeGreaterThan(36);
  expect(Math.min(node.x - room.x, room.x + room.width - node.x - node.width)).toBeGreaterThanOrEqual(0);
  expect(Math.min(node.y - room.y, room.y + room.height - node.y - node.height)).toBeGreaterThanOrEqual(0);
}

function noise(rows: number): string {
  const random = seeded(1);
  return csv("a,b,class", rows, () => [random().toFixed(6), random().toFixed(6), `c${Math.floor(random() * 3)}`]);
}

test("up to a hundred nodes are all drawn, however far the view is zoomed in", async () => {
  const page = await grow(noise(80), "");
  const count = await nodeCount(page);
  expect(count).toBeGreaterThan(60);
  expect(count).toBeLessThanOrEqual(100);
  for (let times = 0; times < 4; times++) await press(page, "Zoom in");
  expect(await nodes(page).count()).toBe(count);
  expect(await page.locator(".overview").isVisible()).toBe(true);
  await expectTidy(page);
});

test("of ten thousand nodes only those in view are drawn, and the view follows the step", async () => {
  const page = await grow(noise(12_000), "");
  expect(await nodeCount(page)).toBeGreaterThan(10_000);
  expect(await page.locator("[role=tree] *").count()).toBeLessThan(500);
  await expectAccessible(page);

  await nodes(page).last().click();
  await settle(page);
  await expectStepInView(page);
  await page.getByRole("tree").click({ position: { x: 300, y: 2 } });
  await press(page, "Fit");
  for (let times = 0; times < 6; times++) await press(page, "Zoom in");
  expect(await page.locator("[role=treeitem] .shares").count()).toBeGreaterThan(0);
  for (const step of ["40", "2500", "4999"]) {
    await page.getByLabel("Step", { exact: true }).fill(step);
    await press(page, "Next");
    await expectStepInView(page);
    await expectTidy(page);
    expect(await nodes(page).count()).toBeLessThan(200);
    expect(await page.locator(".story strong").first().textContent()).toMatch(/[ab] [≤≈]/);
  }

  await press(page, "Start");
  for (let times = 0; times < 3; times++) await press(page, "Grow a whole level");
  const levels = await nodes(page).evaluateAll((items) => items.map((item) => Number(item.ariaLevel)));
  expect(Math.max(...levels)).toBe(4);
  await press(page, "Next");
  expect(await page.locator("[role=treeitem][aria-level='5']").count()).toBe(2);
});

test("late in a vast tree a step adds just its own children, and the keyboard reaches no others", async () => {
  const page = await grow(noise(12_000), "");
  const selected = page.getByRole("treeitem", { selected: true });
  const drawn = () => nodes(page).evaluateAll((items) => items.map((item) => item.getAttribute("data-node")));
  await page.getByLabel("Step", { exact: true }).fill("4500");
  await settle(page);
  const [node, after] = [await selected.getAttribute("data-node"), await drawn()];
  await press(page, "Back");
  await page.getByRole("tree").focus();
  // The node of the step that was taken back is the next one at its depth.
  for (let moves = 0; moves < 200 && (await selected.getAttribute("data-node")) !== node; moves++) {
    await page.keyboard.press("ArrowDown");
  }
  await settle(page);
  expect(await selected.textContent()).toContain("so far");
  const children = after.slice(after.indexOf(node) + 1).slice(0, 2);
  expect(children).toHaveLength(2);
  expect((await drawn()).filter((one) => children.includes(one))).toEqual([]);
  await page.keyboard.press("ArrowDown");
  await settle(page);
  expect(children).not.toContain(await selected.getAttribute("data-node"));
});

test("a survey's questions can be read whole in the finished tree on a laptop", async () => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  const random = seeded(4);
  const names = ["sleep on a school night?", "spend on homework?"].map((end) => `How many hours do you usually ${end}`);
  const row = () => {
    const [sleep, work] = [random(), random()].map((share) => Math.floor(10 * share)) as [number, number];
    return [sleep, work, sleep - work + 12 * random() > 6 ? "Wide awake and ready" : "Extremely tired"];
  };
  await dropFile(page, "survey.csv", csv(`${names.join()},tired`, 200, row));
  await settle(page);
  expect(await nodes(page).count()).toBe(15);
  const title = nodes(page).first().locator("text").first();
  const size = await title.evaluate(
    (text: SVGTextElement) => Number(text.getAttribute("font-size")) * (text.getScreenCTM()?.a ?? 0),
  );
  expect(size).toBeGreaterThan(12);
  expect((await page.locator("[role=tree] text").allTextContents()).join()).not.toContain("…");
  await expectTidy(page);
});

test("a tree five thousand deep can be stepped through", async () => {
  const page = await openSettled();
  await dropFile(
    page,
    "chain.csv",
    csv("x,class", 5001, (row) => [row + 0.5, row % 2 ? "odd" : "even"]),
  );
  await settle(page);
  await testOn(page, "none");
  await enter(page, "Depth", "");
  expect(await page.locator(".story").textContent()).toMatch(/depth of 5,?000/);
  await press(page, "Back");
  await expectStepInView(page);
});

test("thirty classes, ninety categories and long names stay in their boxes", async () => {
  const random = seeded(2);
  const header = "Which of these places did you most enjoy visiting during the last summer holidays?,class";
  const table = csv(header, 4000, () => {
    const place = Math.floor(random() * 90);
    return [`A place with quite a long name ${place}`, `<b>Kind</b> ${(place + Math.floor(random() * 4)) % 30}`];
  });
  const page = await grow(table, "3");
  expect(await page.getByRole("list", { name: "Classes" }).getByRole("listitem").count()).toBe(30);
  expect(await nodes(page).first().locator("g > text").count()).toBe(30);
  await expectTidy(page);
  await chooseSetting(page, "Categories", "branches");
  expect(await nodes(page).count()).toBe(91);
  await expectTidy(page);
  await expectAccessible(page);
});
