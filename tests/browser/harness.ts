// Drives the built page in Chromium. Importing this file also makes each test fail on an uncaught error in a page
// that it opened, and closes those pages afterwards.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { root } from "../../scripts/lib/system.js";
import { headlessChromium } from "../../scripts/lib/tools.js";

export const pageUrl = pathToFileURL(join(root, "dist/index.html")).href;

let browser: Promise<Browser> | undefined;
const errors: string[] = [];

/** The first call in a test file starts its browser, with any more flags. */
export function launch(...flags: string[]): Promise<Browser> {
  browser ??= headlessChromium().then((executablePath) =>
    chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags], timeout: 120_000 }),
  );
  return browser;
}

export interface PageOptions extends BrowserContextOptions {
  /** Most tests read the nodes' figures, so their profile has chosen Numbers. A newcomer's has chosen nothing. */
  newcomer?: boolean;
}

/** Opens the page, or another address such as `${pageUrl}#…`, in a fresh profile. */
export async function openPage(url = pageUrl, { newcomer, ...options }: PageOptions = {}): Promise<Page> {
  const context = await (await launch()).newContext({ viewport: { width: 1440, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  if (!newcomer) await context.addInitScript('try { localStorage["espalier-look"] ??= "numbers"; } catch {}');
  context.on("weberror", (event) => errors.push(event.error().stack ?? event.error().message));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Drops a file with this name and content on the middle of the page. */
export async function dropFile(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      const target = document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? document.body;
      for (const type of ["dragenter", "dragover", "drop"]) {
        target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    },
    [name, Buffer.from(content).toString("base64")] as const,
  );
}

export function dropPath(page: Page, path: string): Promise<void> {
  return dropFile(page, basename(path), readFileSync(path));
}

/** Hands over the errors so far, for a test that causes one on purpose. */
export function takeErrors(): string[] {
  return errors.splice(0);
}

afterEach(async () => {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  expect(takeErrors(), "errors in the page").toEqual([]);
});

afterAll(async () => {
  await (await browser)?.close();
  browser = undefined;
});
