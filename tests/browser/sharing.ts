// What the tests of links, saved pages and exports have in common.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { root } from "../../scripts/lib/system.js";
import { openPage } from "./harness.ts";
import { button, csv, press, settle, until } from "./page.ts";

/** Every word of it has "secret" in it, and every number "777". */
export const privateTable = csv("secret_hours,secret_town,secret_result", 48, (row) => [
  777.5 + 1000 * (row % 4),
  ["secret-north", "secret-south", "secret-east"][row % 3],
  row % 4 > 1 && row % 3 > 0 ? "secret-pass" : "secret-fail",
]);

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "espalier-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A static host on loopback with the page at a sub-path. It lists what it was asked for. */
export async function host(): Promise<{ url: string; requests: string[] }> {
  const [path, requests] = ["/science/year-9/trees.html", [] as string[]];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    response.writeHead(request.url === path ? 200 : 404, { "content-type": "text/html" });
    response.end(request.url === path ? readFileSync(join(root, "dist/index.html")) : "");
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, requests };
}

export async function ready(page: Page): Promise<Page> {
  await until(page, "[role=treeitem], .screen");
  await settle(page);
  return page;
}

export const visit = async (url: string) => ready(await openPage(url, { reducedMotion: "reduce" }));

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await until(page, "[role=treeitem]");
  await settle(page);
}

/** The format as the manual describes it, written without the page's code. */
export const bundle = (head: unknown, ...files: (string | Uint8Array)[]) =>
  `1.${deflateSync(Buffer.concat([`${JSON.stringify(head)}\n`, ...files].map((part) => Buffer.from(part)))).toString("base64url")}`;

export const contentOf = (link: string) =>
  link.includes("#") ? inflateSync(Buffer.from(link.split(/#\d+\./)[1] ?? "", "base64url")).toString() : "";

export const savedPage = (text: string) =>
  `<!doctype html>\n<html><head><script type="text/plain" id="espalier-work">${text}</script></head></html>`;

export async function follow(page: Page, fragment: string): Promise<void> {
  await page.evaluate(
    (fragment) =>
      new Promise((followed) => {
        addEventListener("hashchange", () => requestAnimationFrame(followed), { once: true });
        location.hash = fragment;
      }),
    fragment,
  );
  await settle(page);
}

export async function shareLink(page: Page, withData = false): Promise<string> {
  await press(page, "Share");
  if (withData) await page.getByLabel("Include my data").check();
  await button(page, "Copy link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  return link;
}

/** Clicks, and gives the path of the file that this saved. */
export async function saveBy(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function saveAsPage(page: Page): Promise<string> {
  await press(page, "Share");
  const path = await saveBy(button(page, "Save as a page"));
  await press(page, "Close");
  return path;
}
