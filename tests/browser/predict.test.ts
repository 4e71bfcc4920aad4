import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, choose, enter, expectAccessible, openSettled, openTab, press, settle } from "./page.ts";

const prediction = (page: Page) => page.locator(".row-outcome strong").innerText();
const reasons = (page: Page) => page.getByRole("list", { name: "The way there" }).innerText();

test("the form is filled from a row, and its way through the tree follows each change", async () => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  await openTab(page, "Predict");
  expect(await prediction(page)).toBe("Adelie");
  expect(await page.locator(".branch.lit").count()).toBe(3);
  await enter(page, "Fill from row", "200");
  expect(await prediction(page)).toBe("Gentoo");
  expect(await page.locator(".branch.lit").count()).toBe(2);
  await expectAccessible(page);

  await choose(page, "island", "other");
  await enter(page, "Another value of island", "Atlantis");
  expect(await reasons(page)).toContain("island is Atlantis, which no training row here");
  await page.getByLabel("Slide flipper length (mm)").press("Home");
  await enter(page, "bill length (mm)", "39,5");
  expect(await prediction(page)).toBe("Adelie");
  await enter(page, "bill length (mm)", "long");
  expect(await page.locator(".row-path").innerText()).toContain("“long” is not a number");
  await press(page, "Clear");
  expect(await reasons(page)).toContain("flipper length (mm) is blank");

  await openTab(page, "Rows");
  expect(await page.locator(".branch.lit").count()).toBe(0);
});

test("a typed number, a row's and a slid one all have the table's own marks", async () => {
  const page = await openSettled();
  const buffer = Buffer.from("pay;loan\n1,125;no\n2,5;no\n3.500;yes\n5.150;yes\n");
  await page.locator("input[type=file]").first().setInputFiles({ name: "pay.csv", mimeType: "text/csv", buffer });
  await settle(page);
  await openTab(page, "Predict");
  const [field, slider] = [page.getByLabel("pay", { exact: true }), page.getByLabel("Slide pay")];
  expect(await field.inputValue()).toBe("1,125");
  expect(await reasons(page)).toContain("1,125");
  await field.fill("4.200");
  await settle(page);
  expect([await prediction(page), await slider.inputValue()]).toEqual(["yes", "4200"]);
  await slider.press("Home");
  await settle(page);
  expect(await prediction(page)).toBe("no");
});

test("a file of new rows comes back with predictions, and one that lacks a column is told so", async () => {
  const page = await openSettled();
  await openTab(page, "Predict");
  const give = async (text: string) => {
    const file = { name: "new.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
    await page.locator(".predict-file [type=file]").setInputFiles(file);
    await settle(page);
  };
  await give("island,bill length (mm)\nBiscoe,47\n");
  expect(await page.getByRole("alert").innerText()).toContain("flipper length (mm)");
  await give("note,flipper length (mm),island,bill length (mm)\n=1+1,220,Biscoe,47\nZoë,180,Dream,38\n");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  expect(saved.suggestedFilename()).toBe("new-predicted.csv");
  const lines = readFileSync(await saved.path(), "utf8")
    .trim()
    .split(/\r?\n/);
  expect(lines.map((line) => line.split(",").at(-1))).toEqual(["prediction", "Gentoo", "Adelie"]);
  expect(lines[1]).not.toMatch(/^"?=/);
  expect(lines[2]).toContain("Zoë");
});
