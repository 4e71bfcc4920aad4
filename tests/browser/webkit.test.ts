import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { hasWebKit } from "../../scripts/lib/tools.js";
import { pageUrl } from "./harness.ts";
import { contentOf, privateTable, scratchFolder } from "./sharing.ts";
import { openWebKit } from "./webkit.ts";

test.runIf(hasWebKit)("the main journey works in WebKit, from disk and in a private window", async () => {
  const folder = scratchFolder();
  const [table, saved] = [join(folder, "survey.csv"), join(folder, "saved.html")];
  writeFileSync(table, privateTable);
  const { goto, reload, evaluate, upload } = await openWebKit();
  const has = (selector: string) => evaluate((selector) => document.querySelector(selector) !== null, selector);
  const settle = () => expect.poll(() => has('main[aria-busy="false"]')).toBe(true);
  const nodeTexts = () =>
    evaluate(() => [...document.querySelectorAll("[role=treeitem] > title")].map((one) => one.textContent));
  const press = async (name: string) => {
    await settle();
    await evaluate((name) => {
      const named = (one: Element) => [one.textContent?.trim(), one.ariaLabel].includes(name);
      ([...document.querySelectorAll("button")].find(named) as HTMLElement).click();
    }, name);
  };

  await goto(pageUrl);
  await expect.poll(async () => (await nodeTexts())[0]).toMatch(/^asks flipper/);
  await upload("input[type=file]", table);
  await expect.poll(async () => (await nodeTexts())[0]).toMatch(/^asks secret_hours.*Gini 0\.444/s);
  await expect.poll(() => has('svg[aria-label^="Fold"] rect')).toBe(true);
  await press("Start");
  await press("Next");
  await expect.poll(nodeTexts).toHaveLength(3);
  const tree = await nodeTexts();
  await expect.poll(async () => contentOf(await evaluate(() => location.href))).toContain('"step":1');
  await settle();
  await reload();
  await expect.poll(nodeTexts).toEqual(tree);

  // This browser asks where to save, so the file is taken on its way there.
  await press("Share");
  const html = await evaluate(
    () =>
      new Promise<string>((taken) => {
        const addressOf = URL.createObjectURL;
        URL.createObjectURL = (file) => {
          void (file as Blob).text().then(taken);
          return addressOf(file);
        };
        HTMLAnchorElement.prototype.click = () => {};
        [...document.querySelectorAll("button")].find((one) => one.textContent === "Save as a page")?.click();
      }),
  );
  writeFileSync(saved, html);
  await goto(pathToFileURL(saved).href);
  await expect.poll(nodeTexts).toEqual(tree);
});
