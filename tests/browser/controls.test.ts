import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import { button, choose, csv, nodes, openSettled, openTab, press, settle } from "./page.ts";

test("a number is typed with either decimal mark, and refused in its field's own terms", async () => {
  const page = await openSettled({ locale: "en-GB" });
  // Key by key, since it is the browser that drops a comma.
  const type = async (field: Locator, text: string) => {
    await field.selectText();
    await field.pressSequentially(text);
    await field.press("Enter");
    await settle(page);
  };
  const field = (label: string) => page.getByLabel(label, { exact: true });

  await press(page, "Settings");
  await type(field("Gain to beat"), "0,05");
  expect(await field("Gain to beat").inputValue()).toBe("0.05");
  expect(await nodes(page).count()).toBeGreaterThan(1);
  await page.keyboard.press("Escape");

  await type(field("Depth"), "1,6");
  expect(await page.getByRole("alert").textContent()).toContain("must be a whole number");
  expect(await field("Depth").getAttribute("type")).toBe("number");

  await openTab(page, "Test");
  await choose(page, "Test on", "share");
  await type(field("Per cent of the rows"), "12,5");
  expect(await field("Per cent of the rows").inputValue()).toBe("12.5");
  await type(field("Per cent of the rows"), "100");
  expect(await page.getByRole("alert").textContent()).toContain("between 0% and 100%, not 100%");

  await dropFile(
    page,
    "heights.csv",
    csv("age,height", 40, (row) => [10 + (row % 9), (1.4 + row / 100).toFixed(2)]),
  );
  await page.getByText("heights.csv").waitFor();
  await openTab(page, "Data");
  await press(page, "Cut into groups…");
  await type(field("Upper end of group 1"), "tall");
  expect(await page.getByRole("dialog").getByRole("alert").textContent()).toContain("must be a number");
  await type(field("Upper end of group 1"), "1,6");
  await page.getByText("over 1.6", { exact: true }).first().waitFor();
});

test("a menu stays on the screen, is walked by keys, and closes without leaving Present", async () => {
  const page = await openSettled({ viewport: { width: 700, height: 768 } });
  const open = page.locator(".menu-list:popover-open");
  await press(page, "Lessons");
  const box = await open.boundingBox();
  expect(box && box.x >= 8 && box.x + box.width <= 692 && box.y + box.height <= 768).toBe(true);
  await page.keyboard.press("ArrowDown");
  expect(await open.locator(".menu-item:focus").count()).toBe(1);
  await page.keyboard.press("Escape");
  expect(await open.count()).toBe(0);
  expect(await page.locator(":focus").textContent()).toBe("Lessons");

  await press(page, "Present");
  await press(page, "Show");
  await page.keyboard.press("Escape");
  expect([await open.count(), await button(page, "Exit").count()]).toEqual([0, 1]);
});

test("the nodes of a step show at once", async () => {
  const page = await openSettled({ reducedMotion: "no-preference" });
  await press(page, "Start");
  await press(page, "Next");
  const soFar = nodes(page).filter({ hasText: "so far" });
  const animations = await soFar.evaluateAll((all) => all.map((node) => getComputedStyle(node).animationName));
  expect(animations).toEqual(["none", "none"]);
});
