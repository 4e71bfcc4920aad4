import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { choose, expectAccessible, nodes, openSample, openSettled, press, settle } from "./page.ts";

const picture = (page: Page) => page.getByRole("img", { name: /^Regions:/ });
const described = (page: Page) => picture(page).getAttribute("aria-label");

test("the regions are cut step by step, and point at the tree as the tree points at them", async () => {
  const page = await openSettled();
  expect(await page.locator(".regions-caveat").textContent()).toContain("held fixed: island at Biscoe");
  await press(page, "Start");
  expect(await described(page)).toBe("Regions: bill length (mm) against flipper length (mm), cut into 1 region");
  await press(page, "Next");
  await press(page, "Next");
  expect(await described(page)).toContain("3 regions");

  const { width } = (await picture(page).boundingBox()) as { width: number };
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

test("a number predicted from one column is a staircase", async () => {
  const page = await openSettled({ colorScheme: "dark" });
  await openSample(page, "A day's temperature");
  expect(await described(page)).toBe("Regions: temperature (°C) against hour, cut into 8 steps");
  expect((await page.locator(".stairs").getAttribute("d"))?.match(/H/g)).toHaveLength(8);
  await expectAccessible(page);
});
