import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, expectAccessible, nodes, openSample, openSettled, openTab, press, settle } from "./page.ts";

const marked = (page: Page, label: string) => page.locator("[role=tree] text", { hasText: label }).count();
const scores = (page: Page) => page.locator(".prune-scores tr").allInnerTexts();
const overall = (page: Page) => page.locator(".folds h2 strong").innerText();

test.each(["Penguins", "Diabetes"])("%s is pruned along its path, down to the root", async (sample) => {
  const page = await openSettled();
  await openSample(page, sample);
  await openTab(page, "Prune");
  expect(await marked(page, "goes next")).toBe(1);
  expect(await page.locator(".prune .arithmetic").innerText()).toContain("alpha =");
  await press(page, "Prune");
  const [leaves, held] = (await page.locator(".prune h3").innerText()).split(/ · .*held out /);
  expect(await page.getByRole("region", { name: "The tree" }).innerText()).toContain(leaves);
  expect(await overall(page)).toBe(held);
  expect(await page.locator(".node.ghost").count()).toBe(2);
  await expectAccessible(page);

  await page.getByLabel("Size of the tree").press("Home");
  await page.getByText("Only the root is left").waitFor();
  await page.getByLabel("Size of the tree").press("End");
  await settle(page);
  expect(await page.locator(".node.ghost").count()).toBe(0);
});

test("a cut by hand needs rows set aside, and is scored before and after", async () => {
  const page = await openSettled();
  await openTab(page, "Prune");
  await press(page, "by hand");
  await press(page, "Set a quarter of the rows aside");
  const before = await overall(page);
  expect(await button(page, "Cut here").isDisabled()).toBe(true);
  await nodes(page).nth(1).click();
  await press(page, "Cut here");
  const after = await overall(page);
  expect(Number.parseFloat(after)).toBeLessThan(Number.parseFloat(before));
  expect(await scores(page)).toEqual([`Before the last cut\t${before}`, expect.stringContaining(after)]);
  expect(await page.locator(".prune").innerText()).toContain("no longer a fair test");
  await expectAccessible(page);
  await press(page, "Take back");
  expect(await overall(page)).toBe(before);

  await press(page, "Cut here");
  await press(page, "by cost");
  await press(page, "Restore the branches that you cut");
  expect(await page.locator(".node.ghost").count()).toBe(0);
});

test("reduced-error pruning goes one verdict at a time, and never lowers the score on its rows", async () => {
  const page = await openSettled();
  await openSample(page, "Noisy");
  await openTab(page, "Prune");
  await press(page, "by held-out rows");
  await press(page, "Set a quarter of the rows aside");
  const before = await overall(page);
  const goes = (await page.locator(".prune-verdict").innerText()).includes("the branch goes");
  expect(await marked(page, goes ? "goes" : "stays")).toBe(1);
  await press(page, goes ? "Prune it" : "Keep it");
  expect(await page.locator(".prune-verdict").innerText()).toContain("Branch 2 of");
  await press(page, "Judge all");
  expect(await page.locator(".prune").innerText()).toMatch(/Every branch has been judged.*no longer a fair test/s);
  expect(await page.locator(".node.ghost").count()).toBeGreaterThan(0);
  expect((await scores(page))[0]).toBe(`Before pruning\t${before}`);
  expect(Number.parseFloat(await overall(page))).toBeGreaterThanOrEqual(Number.parseFloat(before));
  await expectAccessible(page);
});

test("turning to Prune closes an open fold, and Undo opens it again", async () => {
  const page = await openSettled();
  await openTab(page, "Folds");
  await press(page, "Drop the first fold");
  await openTab(page, "Prune");
  expect(await page.locator(".fold-banner").count()).toBe(0);
  await press(page, "Undo");
  expect(await page.locator(".fold-banner strong").innerText()).toBe("fold 1");
});
