// The engine really runs out of memory here, in a browser that gives it little.
import { beforeAll, expect, test } from "vitest";
import { dropFile, launch } from "./harness.ts";
import { choose, csv, enter, nodes, nodeTexts, openSettled, openTab, seeded, settle } from "./page.ts";

const PAGES_IN_A_MEGABYTE = 16;

beforeAll(async () => {
  await launch(`--js-flags=--wasm-max-mem-pages=${12 * PAGES_IN_A_MEGABYTE}`);
});

const wide = () => csv("a,b,c,d,e,f,g,class", 250_000, (row) => [2, 3, 5, 7, 11, 13, 17, 4].map((by) => row % by));

test("a file too large for the memory is named, and the tree stays usable", async () => {
  const page = await openSettled();
  await enter(page, "Depth", "2");
  const before = await nodeTexts(page);
  await dropFile(page, "huge.csv", wide());
  await settle(page);
  expect(await page.getByRole("alert").textContent()).toMatch(/^huge\.csv: .*memory/);
  expect(await nodeTexts(page)).toEqual(before);

  await openTab(page, "Test");
  await choose(page, "Test on", "file");
  const file = { name: "huge test.csv", mimeType: "text/csv", buffer: Buffer.alloc(13 << 20, "1,2\n") };
  await page.locator(".test-on input[type=file]").setInputFiles(file);
  expect(await page.getByRole("alert").filter({ hasText: "huge test.csv" }).textContent()).toContain("memory");
  await openTab(page, "Grow");
  await enter(page, "Depth", "1");
  expect(await nodes(page).count()).toBe(3);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a tree too large for the memory is taken back", async () => {
  const page = await openSettled();
  const random = seeded(5);
  await dropFile(
    page,
    "noise.csv",
    csv("a,b,price", 40_000, () => [random(), random(), random()].map((value) => value.toFixed(6))),
  );
  await settle(page);
  const before = await nodeTexts(page);
  await enter(page, "Depth", "");
  expect(await page.locator(".notice").getByRole("alert").textContent()).toContain("lower depth");
  expect(await page.getByLabel("Depth", { exact: true }).inputValue()).toBe("3");
  expect(await nodeTexts(page)).toEqual(before);
  await enter(page, "Depth", "1");
  expect(await nodes(page).count()).toBe(3);
});
