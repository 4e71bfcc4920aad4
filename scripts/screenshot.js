// Writes the README's picture from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "./lib/build.js";
import { main, root } from "./lib/system.js";
import { chromium } from "./lib/tools.js";

await main(async () => {
  await build();
  const browser = await (await import("playwright-core")).chromium.launch({ executablePath: await chromium() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  for (const name of ["Start", "Next", "Next"]) {
    await page.getByRole("button", { name, exact: true }).click();
    await page.waitForSelector('main[aria-busy="false"]');
  }
  await page.screenshot({ path: join(root, "docs/screenshot.png") });
  await browser.close();
});
