import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type ElementHandle, launch, type Page } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { firefox } from "../../scripts/lib/tools.js";
import { pageUrl } from "./harness.ts";
import { contentOf, host, privateTable, scratchFolder } from "./sharing.ts";

const nodeTexts = (page: Page) => page.$$eval("[role=treeitem] > title", (all) => all.map((one) => one.textContent));

async function press(page: Page, name: string): Promise<void> {
  await page.waitForSelector('main[aria-busy="false"]');
  await page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();
}

async function journey(page: Page, url: string, table: string) {
  await page.goto(url);
  await page.waitForSelector("[role=treeitem]");
  await ((await page.$("input[type=file]")) as ElementHandle<HTMLInputElement>).uploadFile(table);
  await expect.poll(async () => (await nodeTexts(page))[0]).toMatch(/^asks secret_hours.*Gini 0\.444/s);
  await page.waitForSelector('svg[aria-label^="Fold"] rect');

  await page.select("[aria-label=Criterion]", "entropy");
  await expect.poll(async () => (await nodeTexts(page))[0]).toMatch(/entropy 0\.918/i);
  for (const [name, count] of [
    ["Start", 1],
    ["Next", 3],
    ["Next", 5],
    ["Back", 3],
  ] as const) {
    await press(page, name);
    await expect.poll(() => nodeTexts(page)).toHaveLength(count);
  }
  const tree = await nodeTexts(page);
  await expect.poll(async () => contentOf(await page.evaluate(() => location.href))).toMatch(/entropy.*"step":1/);
  await page.reload();
  await expect.poll(() => nodeTexts(page)).toEqual(tree);
  return tree;
}

test("the main journey works in Firefox, from disk and from a sub-path on a static host", async () => {
  const folder = scratchFolder();
  const table = join(folder, "survey.csv");
  writeFileSync(table, privateTable);
  const browser = await launch({
    browser: "firefox",
    executablePath: await firefox(),
    timeout: 120_000,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
      "ui.prefersReducedMotion": 1,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors: unknown[] = [];
  page.on("pageerror", (error) => void errors.push(error));

  const { url, requests } = await host();
  const tree = await journey(page, pageUrl, table);
  expect(await journey(page, url, table)).toEqual(tree);
  expect(new Set(requests)).toEqual(new Set([new URL(url).pathname]));

  for (const name of ["Share", "Test scores as PNG", "Share", "Save as a page"]) await press(page, name);
  const files = ["survey-espalier.html", "survey-test-scores.png", "survey.csv"];
  await expect.poll(() => readdirSync(folder).sort()).toEqual(files);
  await page.goto(pathToFileURL(join(folder, "survey-espalier.html")).href);
  await expect.poll(() => nodeTexts(page)).toEqual(tree);
  expect(errors).toEqual([]);
});
