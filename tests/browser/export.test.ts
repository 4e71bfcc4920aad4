import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, dropPath, openPage, pageUrl } from "./harness.ts";
import {
  button,
  csv,
  enter,
  expectAccessible,
  fromMenu,
  nodes,
  openSample,
  openSettled,
  openTab,
  openWhy,
  press,
  seeded,
  settle,
} from "./page.ts";
import { bundle, saveBy, visit } from "./sharing.ts";

const markup = join(import.meta.dirname, "../fixtures/cases/markup-labels.csv");

async function exported(page: Page, name: string | RegExp): Promise<string> {
  await button(page, "Share").click();
  return saveBy(page.getByRole("dialog").getByRole("button", { name }));
}

async function exportedModel(page: Page, name: string): Promise<string> {
  await openTab(page, "Predict");
  const path = await saveBy(page.locator(".model-exports").getByRole("button", { name }));
  await openTab(page, "Grow");
  return path;
}

/** Opens an SVG file by itself, which fails unless it is sound XML, and gives its texts. */
async function textsOf(path: string): Promise<string[]> {
  expect(readFileSync(path, "utf8")).not.toMatch(/var\(--|<style|<foreignObject|<script|<img|href="http/);
  const picture = await openPage(pathToFileURL(path).href);
  expect(await picture.locator("parsererror").count()).toBe(0);
  return picture.locator("text").allTextContents();
}

test("the tree is saved whole, as it stands at this step", async () => {
  const page = await openSettled();
  for (const name of ["Start", "Next"]) await press(page, name);
  const svg = await exported(page, "Tree as SVG");
  expect(svg).toMatch(/Penguins-tree-step-1\.svg$/);
  expect(await textsOf(svg)).toEqual(
    expect.arrayContaining(["Chinstrap", "≤ 206.5", "Gentoo, so far", "The tree so far, at step 1"]),
  );
  const png = readFileSync(await exported(page, "Tree as PNG"));
  expect(png.readUInt32BE(16)).toBe(3 * Number(readFileSync(svg, "utf8").match(/width="(\d+)"/)?.[1]));
  const model = JSON.parse(readFileSync(await exportedModel(page, "Model"), "utf8"));
  expect(model.nodes).toHaveLength(3);

  const random = seeded(2);
  await dropFile(
    page,
    "noise.csv",
    csv("a,b,class", 1500, () => [random(), random(), random() < 0.5 ? "x" : "y"]),
  );
  await page.getByText("noise.csv").waitFor();
  await enter(page, "Depth", "");
  const all = readFileSync(await exported(page, "Tree as SVG"), "utf8").match(/class="node (split|leaf)"/g);
  expect(all).toHaveLength(JSON.parse(readFileSync(await exportedModel(page, "Model"), "utf8")).nodes.length);
  expect(all?.length).toBeGreaterThan(await nodes(page).count());
});

test("a chart is saved with its heading and legend, in the same colours from a dark page", async () => {
  const page = await openSettled();
  const light = await exported(page, "Test scores as SVG");
  const texts = (await textsOf(light)).join(" ");
  expect(texts).toMatch(/[\d.]+% +right on +rows it has not seen.*fold 5.*Adelie/);
  expect(texts).not.toContain("Reshuffle");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(readFileSync(await exported(page, "Test scores as SVG"), "utf8")).toBe(readFileSync(light, "utf8"));
  expect(await textsOf(await exported(page, "Map as SVG"))).toEqual(
    expect.arrayContaining(["Chinstrap", "flipper length (mm)"]),
  );
  await button(page, "Share").click();
  await expectAccessible(page);
});

test("users' text stays text in every export", async () => {
  const page = await openSettled();
  await dropPath(page, markup);
  await page.getByText("markup-labels.csv").waitFor();
  await settle(page);
  expect((await textsOf(await exported(page, "Tree as SVG"))).join("\n")).toContain('R&D <b>"spend"</b>');
  expect((await textsOf(await exported(page, "Test scores as SVG"))).join()).toMatch(/<img|=1\+1|O'Neil/);
  for (const [name, ending] of Object.entries({
    Rules: "txt",
    Python: "py",
    SQL: "sql",
    Graphviz: "dot",
    Model: "json",
  })) {
    const path = await exportedModel(page, name);
    expect([path.split(".").at(-1), readFileSync(path, "utf8").includes("spend")]).toEqual([ending, true]);
  }
  await button(page, "Share").click();
  await page.getByRole("button", { name: /^Worksheet/ }).click();
  await page.getByRole("cell", { name: "<img src=x onerror=alert(1)>" }).first().waitFor();
  expect(await page.locator(".worksheet img").count()).toBe(0);
  await press(page, "Close");

  await dropFile(
    page,
    "odd.csv",
    csv("size,class", 40, (row) => [row % 8, row % 8 > 3 ? "a\u000bb" : "c\uffffd"]),
  );
  await page.getByText("odd.csv").waitFor();
  expect(await textsOf(await exported(page, "Tree as SVG"))).toContain("c\ufffdd");
});

test("the worksheet has the rows and blanks, and the textbook's figures on a page of their own", async () => {
  const page = await openSettled();
  await button(page, "Share").click();
  await page.getByRole("button", { name: /^Worksheet/ }).click();
  expect(await page.getByRole("alert").textContent()).toContain("at most 60 rows");
  await press(page, "Close");
  await openSample(page, "Play");
  await button(page, "Share").click();
  await page.getByRole("button", { name: /^Worksheet/ }).click();
  const sheets = page.locator(".printout .sheet");
  await expect.poll(() => sheets.count()).toBe(3);
  expect(await sheets.first().locator(".sheet-rows tbody tr").count()).toBe(14);
  expect((await page.locator(".printout .sheet:not(.answer-key) .sheet-split td").allTextContents()).join("")).toBe("");
  const key = await sheets.last().locator("table").first().locator("td").allTextContents();
  expect(key).toEqual(expect.arrayContaining(["0.940", "0.247", "0.029", "0.152", "0.048"]));
  await expectAccessible(page);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test("a picture names the target, has all its rows, and has no prompt and no halo", async () => {
  const page = await openWhy({ viewport: { width: 1366, height: 768 } });
  const why = await textsOf(await exported(page, /^Why.* as SVG/));
  expect(why.join(" ")).toContain("Predicting species");
  expect(why.join(" ")).not.toContain("drag");
  expect(await textsOf(await exported(page, "Tree as SVG"))).toContain("Predicting species");
  const scores = await openPage(pathToFileURL(await exported(page, "Test scores as SVG")).href);
  const strokes = await scores.locator("text").evaluateAll((all) => all.map((text) => getComputedStyle(text).stroke));
  expect(new Set(strokes)).toEqual(new Set(["none"]));
  await openTab(page, "Rows");
  const cells = await page.locator(".side-view tbody td").allTextContents();
  expect(await textsOf(await exported(page, "Rows as SVG"))).toEqual(
    expect.arrayContaining(cells.map((cell) => cell.trim())),
  );
});

test("a worksheet breaks no short cell under long names, and its key follows a split chosen by hand", async () => {
  const hand = { decisions: [{ path: [], choice: { kind: "branches", column: 1 } }] };
  const work = { source: { kind: "sample", id: "playtennis" }, settings: { recipe: "id3" }, hand };
  const page = await visit(`${pageUrl}#${bundle({ work })}`);
  const openWorksheet = async () => {
    await button(page, "Share").click();
    await page.getByRole("button", { name: /^Worksheet/ }).click();
    await settle(page);
  };
  await openWorksheet();
  const verdict = await page
    .locator(".printout .answer-key .sheet-split")
    .first()
    .locator("> :not(table)")
    .allTextContents();
  expect(verdict.join()).toContain("chosen by hand: Temperature");
  expect(verdict.join()).not.toContain("Outlook");
  await press(page, "Close");

  const header = Array.from({ length: 11 }, (_, column) => `How many hours do you spend on thing ${column} in a week?`);
  const answers = (row: number) =>
    header.map((_, column) => (column % 2 ? 14 + ((row * column) % 7) : ["Bicycle", "Walking"][row % 2]));
  await dropFile(page, "long.csv", csv(header.join(), 24, answers));
  await page.getByText("long.csv").waitFor();
  await openWorksheet();
  await page.setViewportSize({ width: 680, height: 960 });
  await page.emulateMedia({ media: "print" });
  const lines = await page.locator(".printout .sheet-rows td").evaluateAll((cells) =>
    cells.map((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(680);
});

test("About lists the licences of the libraries and the samples", async () => {
  const page = await openSettled();
  await fromMenu(page, "Settings", "About");
  for (const part of [/samples come from/, /libraries in this page/]) await page.getByText(part).click();
  const text = await page.getByRole("dialog").textContent();
  for (const credit of [
    "preact",
    "valibot",
    "calamine",
    "Permission is hereby granted",
    "Palmer Station",
    "CC BY 4.0",
  ]) {
    expect(text).toContain(credit);
  }
  await expectAccessible(page);
});
