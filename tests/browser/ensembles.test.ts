import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, pageUrl } from "./harness.ts";
import {
  brokenValues,
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  nodes,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  seeded,
  settle,
  startGuessing,
} from "./page.ts";
import { bundle, privateTable, reload, saveAsPage, saveBy, shareLink, visit } from "./sharing.ts";

const strip = (page: Page) => page.getByRole("listbox", { name: "The trees" }).getByRole("option");
const textOf = (page: Page, selector: string) => page.locator(selector).innerText();
const place = (page: Page) => textOf(page, ".step-place");

const openWith = (id: string, options: Record<string, string>, more = {}) =>
  visit(`${pageUrl}#${bundle({ work: { source: { kind: "sample", id }, settings: { options }, ...more } })}`);

async function openMember(page: Page, tree: number): Promise<void> {
  await strip(page)
    .nth(tree - 1)
    .click();
  await settle(page);
}

test("a step adds a member, and any member can be opened, stepped and explained", async () => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  const alone = await nodeTexts(page);
  await choose(page, "Model", "forest");
  await enter(page, "Trees", "8");
  expect([await strip(page).count(), await page.getByLabel("Depth", { exact: true }).inputValue()]).toEqual([8, ""]);
  expect(await page.locator(".rounds-curve svg").getAttribute("aria-label")).toMatch(
    /8 trees: training.*out of bag.*held out/,
  );
  await expectAccessible(page);

  for (const name of ["Start", "Next", "Next"]) await press(page, name);
  expect([await strip(page).count(), await place(page)]).toEqual([3, "Tree 3 of 8"]);
  expect(await textOf(page, ".map-note")).toMatch(/the vote of 3 trees.*for tree 3\./);
  await openMember(page, 2);
  expect(await textOf(page, ".map-note")).toMatch(/the vote of 3 trees.*for tree 2\./);
  const never = (await textOf(page, ".story")).match(/^Tree 2 drew 333 times.*never got (\d+)/)?.[1];
  await openTab(page, "Draws");
  expect(await textOf(page, ".member")).toContain(`Never drawn (${never})`);

  await press(page, "Watch it grow");
  expect(await nodes(page).count()).toBe(1);
  await press(page, "Next");
  await openTab(page, "Why this split?");
  expect([await nodes(page).count(), await page.locator(".rival:not(.undrawn)").count()]).toEqual([3, 2]);
  await page.locator(".rival.undrawn").first().click();
  await settle(page);
  expect(await button(page, "Use this one").count()).toBe(0);
  await press(page, "Back to all trees");
  expect(await place(page)).toBe("3 of 8 trees");

  // Steps and members are nothing to undo.
  for (const name of ["Undo", "Undo"]) await press(page, name);
  expect([await nodeTexts(page), await strip(page).count()]).toEqual([alone, 0]);
  expect(await page.getByRole("tab", { name: "Draws" }).count()).toBe(0);
});

test("AdaBoost on ten points swells its dots, counts a row's says, and prints three rounds", async () => {
  const page = await openSettled({ newcomer: true });
  await openSample(page, "Ten points");
  await press(page, "Start");
  const sides = async () => {
    const squares = await page.locator(".voters path").first().getAttribute("d");
    return new Set(squares?.match(/h[\d.]+/g)).size;
  };
  expect(await sides()).toBe(1);
  await press(page, "Next");
  expect(await sides()).toBe(2);
  await openTab(page, "Weights");
  expect(await page.locator(".member tr.wrong td:first-child").allInnerTexts()).toEqual(["4", "5", "6"]);
  await expectAccessible(page);

  await openTab(page, "Predict");
  await enter(page, "Fill from row", "4");
  expect(await textOf(page, ".votes")).toMatch(/With 2 trees: +plus\s.*say 0\.6496/s);
  await press(page, "Next");
  expect(await textOf(page, ".votes")).toMatch(/With 3 trees: +minus\s.*say 1\.1757/s);
  await expectAccessible(page);

  await press(page, "Share");
  await page.getByRole("button", { name: /^Worksheet/ }).click();
  await settle(page);
  const [sheet, key] = await page.locator(".worksheet-preview .sheet").allTextContents();
  expect(sheet).toMatch(/2\.5.*8\.5.*5\.5/);
  expect(sheet).not.toMatch(/0\.\d{4}/);
  expect(key).toMatch(/0\.4236.*0\.6496.*0\.7520/);
});

test("boosting shows its residuals, and builds a row's sum", async () => {
  const page = await openWith("curve", { ensemble: "boosting", trees: "6", "learning-rate": "0.5" });
  const residuals = async () => {
    const sticks = (await page.locator(".map-vote .residuals").getAttribute("d")) ?? "";
    return [...sticks.matchAll(/,([\d.]+)V([\d.]+)/g)].reduce(
      (sum, [, from, to]) => sum + Math.abs(Number(from) - Number(to)),
      0,
    );
  };
  const atLast = await residuals();
  await press(page, "Start");
  expect(await residuals()).toBeGreaterThan(2 * atLast);

  await openTab(page, "Residuals");
  const cells = await page.locator(".member tbody tr").first().locator("td").allInnerTexts();
  const [row, truth = 0, , , left = 0] = cells.map(Number);
  await openTab(page, "Predict");
  expect(row).toBe(1);
  expect(Number(await textOf(page, ".votes strong"))).toBeCloseTo(truth - left, 1);
});

test("boosting of classes steps by rounds, and is tested as classes beside one tree", async () => {
  const page = await openSettled();
  await openTab(page, "Compare");
  await choose(page, "Model", "boosting");
  await enter(page, "Trees", "3");
  expect(await textOf(page, "[aria-label='Current trees'] .compare-scores")).toMatch(
    /% right.*3 rounds, with \d+ nodes/s,
  );
  expect(await strip(page).count()).toBe(9);
  await openMember(page, 5);
  for (const view of ["Mistakes", "Folds", "Predict", "Importance", "Rows", "Residuals", "Map"]) {
    await openTab(page, view);
    expect([...(await brokenValues(page)), ...(await page.getByRole("alert").allInnerTexts())], view).toEqual([]);
  }
  for (const name of ["Start", "Next"]) await press(page, name);
  expect([await place(page), await strip(page).count()]).toEqual(["Round 2 of 3", 6]);
  await startGuessing(page);
  expect(await strip(page).nth(3).locator("path").count()).toBe(0);
  await openTab(page, "Predict");
  for (const name of ["Python", "Model"]) expect(await button(page, name).isDisabled(), name).toBe(true);
});

test("the residuals are those of the leaf as it stands at the step", async () => {
  const page = await openSettled();
  await choose(page, "Model", "boosting");
  await openTab(page, "Residuals");
  await press(page, "Watch it grow");
  expect(await textOf(page, ".member")).toContain("of 333");
  await press(page, "Next");
  await nodes(page).nth(1).click();
  await settle(page);
  expect((await nodeTexts(page))[1]).toContain("138 rows");
  expect(await textOf(page, ".member")).toContain("of 138 rows");
  expect(await textOf(page, ".member > p >> nth=0")).not.toContain(" and ");
});

test("a reload, a link and a saved page keep the step and the member, and exports say which they hold", async () => {
  const page = await openSettled();
  await dropFile(page, "class.csv", privateTable);
  await page.locator(".table-name", { hasText: "class" }).waitFor();
  await choose(page, "Model", "bagging");
  for (const name of ["Start", "Next", "Next"]) await press(page, name);
  await openMember(page, 2);
  const screen = async (on: Page) => [await place(on), await textOf(on, ".caption"), await nodeTexts(on)];
  const seen = await screen(page);
  expect(await screen(await visit(await shareLink(page, true)))).toEqual(seen);
  expect(await screen(await visit(pathToFileURL(await saveAsPage(page)).href))).toEqual(seen);
  await reload(page);
  expect(await screen(page)).toEqual(seen);

  await openTab(page, "Predict");
  expect(basename(await saveBy(button(page, "Rules")))).toBe("class-rules-tree-2.txt");
  const model = await saveBy(button(page, "Model"));
  expect([basename(model), JSON.parse(readFileSync(model, "utf8")).ensemble.members.length]).toEqual([
    "class-model.json",
    25,
  ]);
});

test("a tree made by hand is put aside for an ensemble, which outlasts a recipe but not an unsuitable target", async () => {
  const page = await openWith(
    "penguins",
    {},
    { hand: { decisions: [{ path: [], choice: { kind: "best", column: 2 } }] } },
  );
  await choose(page, "Model", "adaboost");
  expect(await button(page, "My trees").count()).toBe(1);
  await choose(page, "Recipe", "id3");
  await openMember(page, 3);
  await choose(page, "Target", { label: "body mass (g)" });
  expect([await page.getByLabel("Model", { exact: true }).inputValue(), await strip(page).count()]).toEqual([
    "none",
    0,
  ]);
});

test("a fold has an ensemble of its own, whose curve ends at that fold's score", async () => {
  const page = await openWith("moons", { ensemble: "forest", trees: "4" }, { fold: 1, view: { place: "test" } });
  const score = await textOf(page, ".rounds-curve strong");
  expect(await page.locator(".fold-bar.opened").textContent()).toContain(score);
  await openTab(page, "Grow");
  expect(await textOf(page, ".story")).toContain("drew 160 times");
});

test("members show as they arrive, and Cancel keeps those that have", async () => {
  const [page, random] = [await openSettled(), seeded(5)];
  await dropFile(
    page,
    "noise.csv",
    csv("a,b,c", 1500, () => [random(), random(), random() < 0.5 ? "u" : "v"]),
  );
  await page.locator(".table-name", { hasText: "noise" }).waitFor();
  await openTab(page, "Test");
  await choose(page, "Test on", "none");
  await openTab(page, "Grow");
  await choose(page, "Model", "bagging");
  await page.getByLabel("Trees", { exact: true }).fill("1000");
  await page.locator(".step-place", { hasText: /of (3\d|[4-9]\d|\d{3}) trees$/ }).waitFor();
  await page.locator(".members").getByRole("button", { name: "Cancel" }).click();
  await settle(page);
  const kept = Number(await page.getByLabel("Trees", { exact: true }).inputValue());
  expect(kept).toBeLessThan(1000);
  expect(await place(page)).toBe(`${kept} of ${kept} trees`);
});

test("a guess in a forest is among the columns that were drawn", async () => {
  const page = await openWith("penguins", { ensemble: "forest", trees: "3" });
  await startGuessing(page);
  const undrawn = await page.locator(".rival.undrawn").allInnerTexts();
  const offered = await page.locator(".guess .button").allInnerTexts();
  expect([offered.length, undrawn.length]).toEqual([2, 4]);
  expect(offered.filter((name) => String(undrawn).includes(name))).toEqual([]);
});
