import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  choose,
  expectAccessible,
  fromMenu,
  nodes,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  settle,
  startGuessing,
} from "./page.ts";

const picture = (page: Page) => page.getByRole("img", { name: /^Map:/ });
const described = (page: Page) => picture(page).getAttribute("aria-label");

async function boxOf(page: Page, selector: string) {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not drawn`);
  return box;
}

test("the map is cut step by step, says where the tree asks about a third column, and points at the tree", async () => {
  const page = await openSettled();
  expect(await page.locator(".map .signs").textContent()).toContain("here the tree asks about island");
  await press(page, "Start");
  expect(await described(page)).toBe("Map: bill length (mm) against flipper length (mm), cut into 1 region");
  await press(page, "Next");
  await press(page, "Next");
  expect(await described(page)).toContain("3 regions");

  const { width } = await boxOf(page, ".map-plane");
  await picture(page).click({ position: { x: width - 15, y: 30 } });
  await settle(page);
  expect(await page.getByRole("treeitem", { selected: true }).textContent()).toContain("125 rows");
  await nodes(page).nth(1).locator("rect").first().hover();
  await expect
    .poll(async () => (await picture(page).locator(".hovered").getAttribute("d"))?.match(/M/g))
    .toHaveLength(2);

  await choose(page, "Column going across", { label: "bill length (mm)" });
  expect(await described(page)).toContain("flipper length (mm) against bill length (mm)");
  await expectAccessible(page);
});

test("a dragged cut is a trial until it is kept, and the axes give no guess away", async () => {
  const page = await openSettled();
  await startGuessing(page);
  await openTab(page, "Map");
  expect(await described(page)).not.toContain("flipper");
  await fromMenu(page, "Your turn", "Stop guessing");
  await press(page, "Start");
  await press(page, "Next");

  const before = await nodeTexts(page);
  const drag = async () => {
    const { x, y, height } = await boxOf(page, ".map-plane .cuts");
    await page.mouse.move(x + 1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x - 60, y + height / 2, { steps: 3 });
    await page.mouse.up();
    await button(page, "Use this one").waitFor();
    await settle(page);
    expect(Math.abs((await boxOf(page, ".map-plane .cuts")).x - (x - 60))).toBeLessThan(8);
    return (await page.locator(".map-trial strong").innerText()).split("≤ ")[1] as string;
  };
  await drag();
  await press(page, "Reset");
  expect(await nodeTexts(page)).toEqual(before);
  const threshold = await drag();
  expect(Number(threshold)).toBeLessThan(200);
  await press(page, "Use this one");
  expect(await page.locator(".map-trial").count()).toBe(0);
  expect((await nodeTexts(page)).join()).toContain(threshold);
});

test("a number predicted from one column is a staircase", async () => {
  const page = await openSettled({ colorScheme: "dark" });
  await openSample(page, "A day's temperature");
  expect(await described(page)).toBe("Map: temperature (°C) against hour, cut into 8 steps");
  expect((await page.locator(".stairs").getAttribute("d"))?.match(/H/g)).toHaveLength(8);
  await expectAccessible(page);
});

test("points are painted by mouse or finger, and the tree follows each stroke, through Undo and a reload", async () => {
  const page = await openSettled({ hasTouch: true });
  await openSample(page, "Draw points");
  await expectAccessible(page);
  const { x, y, width, height } = await boxOf(page, ".map-paint .edge");
  const paintAcross = async (level: number) => {
    await page.mouse.move(x + 0.2 * width, y + level * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.8 * width, y + level * height, { steps: 3 });
    await page.mouse.up();
    await settle(page);
  };
  await page.touchscreen.tap(x + width / 2, y + 0.2 * height);
  await expect.poll(() => described(page)).toBe("Map: y against x, cut into 1 region");
  await paintAcross(0.2);
  await press(page, "Paint B");
  await paintAcross(0.5);
  await expect.poll(() => nodes(page).count()).toBe(3);
  await press(page, "Paint C");
  await paintAcross(0.8);
  await expect.poll(() => described(page)).toContain("3 regions");

  await press(page, "Undo");
  await expect.poll(() => nodes(page).count()).toBe(3);
  const twoClasses = await nodeTexts(page);
  await page.reload();
  await expect.poll(() => nodeTexts(page), { timeout: 30_000 }).toEqual(twoClasses);
  await press(page, "Paint C");
  await paintAcross(0.8);
  await expect.poll(() => nodes(page).count()).toBe(5);
});
