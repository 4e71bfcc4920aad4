// Tables at the limits, and odd ones, in every view.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/system.js";
import { dropFile, dropPath } from "./harness.ts";
import { brokenValues, chooseSetting, csv, EVERY_VIEW, nodes, openSettled, openTab, settle } from "./page.ts";

const MEGABYTE = "W".repeat(1_000_000);

async function expectSound(page: Page): Promise<void> {
  await settle(page);
  expect(await brokenValues(page)).toEqual([]);
  const { alerts, floods, scrolls } = await page.evaluate(() => ({
    alerts: [...document.querySelectorAll("[role=alert]")].map(({ textContent }) => textContent),
    floods: [...document.querySelectorAll("#app *")]
      .filter((element) => (element.cloneNode(element.childElementCount === 0) as Element).outerHTML.length > 900_000)
      .map(({ outerHTML }) => outerHTML.slice(0, 100)),
    scrolls: document.documentElement.scrollWidth > innerWidth || document.documentElement.scrollHeight > innerHeight,
  }));
  expect({ alerts, floods, scrolls }).toEqual({ alerts: [], floods: [], scrolls: false });
}

async function tour(page: Page): Promise<void> {
  await expectSound(page);
  expect(await nodes(page).count()).toBeGreaterThan(0);
  for (const view of EVERY_VIEW) {
    await openTab(page, view);
    await expectSound(page);
  }
}

const columns = Array.from({ length: 4999 }, (_, column) => column);
const tables = {
  "one row": () => "x,y,class\n1,u,a",
  "200 classes": () => csv("x,y,class", 1000, (row) => [(row % 200) + (row % 3), row % 7, `c${row % 200}`]),
  "5,000 columns": () =>
    csv(`${columns.map((column) => `c${column}`)},class`, 20, (row) => [
      ...columns.map((column) => (row * column) % 11),
      row % 3 ? "a" : "b",
    ]),
  "a megabyte in the header, a category and a class": () =>
    csv(`${MEGABYTE},x,a${MEGABYTE}`, 4, (row) => (row % 2 ? ["b", 1, "q"] : [MEGABYTE, row, MEGABYTE])),
};

test.for(Object.entries(tables))("%s", async ([, table]) => {
  const page = await openSettled();
  await dropFile(page, "table.csv", table());
  await settle(page);
  expect(await page.locator(".table-name").textContent()).toContain("table.csv");
  await tour(page);
});

test("10,000 categories, with a branch for each", async () => {
  const page = await openSettled();
  const table = csv("kind,class", 30_000, (row) => [`k${row % 10_000}`, `c${(row % 10_000) % 3}`]);
  await dropFile(page, "table.csv", table);
  await expectSound(page);
  await chooseSetting(page, "Categories", "branches");
  expect(await page.locator(".story").textContent()).toContain("10,001 nodes");
  await tour(page);
});

test("the tables that broke other tools", async () => {
  const page = await openSettled();
  const folder = join(root, "tests/fixtures/cases");
  for (const name of readdirSync(folder).filter((name) => name !== "unclosed-quote.csv")) {
    await dropPath(page, join(folder, name));
    await page.locator(".table-name", { hasText: name }).waitFor();
    await tour(page);
  }
});

test("a target that is all blank is refused by name", async () => {
  const page = await openSettled();
  await dropFile(page, "blank.csv", "x,y,class\n1,2,\n2,1,\n1,1,");
  expect(await page.getByRole("alert").textContent()).toMatch(/^blank\.csv: .*“class” is blank in every row/);
});
