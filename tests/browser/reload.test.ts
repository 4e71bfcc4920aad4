import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, openPage, pageUrl } from "./harness.ts";
import { button, enter, nodeTexts, openSample, press, settle } from "./page.ts";
import { bundle, contentOf, host, privateTable, ready, reload, visit } from "./sharing.ts";

/** The text of each file in the browser's database. */
const stored = (page: Page) =>
  page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("espalier"));
    const files: Uint8Array<ArrayBuffer>[][] = await result(
      database.transaction("files").objectStore("files").getAll(),
    );
    return Promise.all(files.map((pieces) => new Blob(pieces).text()));
  });

async function newTab(beside: Page, url: string): Promise<Page> {
  const tab = await beside.context().newPage();
  await tab.goto(url);
  return ready(tab);
}

async function openTable(page: Page, table = privateTable): Promise<string[]> {
  await dropFile(page, "secret-survey.csv", table);
  await page.getByText("secret-survey.csv").waitFor();
  await enter(page, "Depth", "1");
  return nodeTexts(page);
}

test.for(["disk", "a host"])("from %s, a reload keeps the work and no other tab can read it", async (place) => {
  const url = place === "disk" ? pageUrl : (await host()).url;
  const page = await visit(url);
  // Large enough to be encrypted in several pieces.
  const tree = await openTable(page, privateTable + `\n${privateTable.replace(/.*\n/, "")}`.repeat(400));
  await expect.poll(() => contentOf(page.url())).toContain('"max-depth":"1"');

  const other = await newTab(page, page.url());
  expect(await other.getByRole("dialog").textContent()).toContain("not the table itself");
  expect(await other.locator("body").textContent()).not.toContain("secret");
  const traces = [...(await stored(other)), await page.evaluate(() => JSON.stringify({ ...sessionStorage }))];
  expect(traces.map((text) => text.includes("secret"))).toEqual([false, false]);

  await reload(page);
  expect(await nodeTexts(page)).toEqual(tree);
  await page.close();
  await expect.poll(() => other.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(1);
  const next = await newTab(other, url);
  await expect.poll(() => stored(next)).toEqual([]);
});

test("a reload keeps the work without the features that plain http lacks", async () => {
  const page = await openPage("about:blank", { reducedMotion: "reduce" });
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "locks");
    Reflect.deleteProperty(Crypto.prototype, "subtle");
  });
  await page.goto((await host()).url);
  const tree = await openTable(await ready(page));
  await reload(page);
  expect(await nodeTexts(page)).toEqual(tree);
});

test("where storage is blocked the page works, and asks before it is left", async () => {
  const page = await openPage("about:blank", { reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.goto(pageUrl);
  expect(await openTable(await ready(page))).toHaveLength(3);
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
});

test("a hand-built tree can be had back after other tables, further changes and a reload", async () => {
  const source = { kind: "file", id: "1-2", name: "secret-survey.csv" };
  const hand = { building: true, decisions: [{ path: [], choice: { kind: "branches", column: 1 } }] };
  const link = bundle({ work: { source, hand }, files: [{ id: "1-2", size: privateTable.length }] }, privateTable);
  const page = await visit(`${pageUrl}#${link}`);
  const built = await nodeTexts(page);
  expect(built[0]).toContain("asks secret_town");

  await openSample(page, "Iris");
  await press(page, "Return to it");
  expect(await nodeTexts(page)).toEqual(built);
  await openSample(page, "Iris");
  await enter(page, "Depth", "2");
  await openSample(page, "Wine");
  await reload(page);
  await button(page, "My trees").click();
  await page.getByRole("button", { name: /^secret-survey/ }).click();
  await settle(page);
  expect(await nodeTexts(page)).toEqual(built);
  expect(await button(page, "My trees").count()).toBe(0);
});
