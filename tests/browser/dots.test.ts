import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  choose,
  csv,
  enter,
  expectAccessible,
  expectTidy,
  nodes,
  openSample,
  openSettled,
  openTab,
  press,
  seeded,
  settle,
} from "./page.ts";

const LAPTOP = { newcomer: true, viewport: { width: 1366, height: 768 } };

/** Each dot is a piece of its colour's path, which begins with a move to its centre. */
function dotsOf(page: Page, selector = ".dots path") {
  return page.locator(selector).evaluateAll((paths: SVGPathElement[]) =>
    paths.flatMap((path) =>
      [...(path.getAttribute("d") ?? "").matchAll(/M([^,]+),([-\d.]+)/g)].map(([, left, top]) => {
        const { x, y } = new DOMPoint(Number(left), Number(top)).matrixTransform(path.getScreenCTM() ?? undefined);
        return { x, y };
      }),
    ),
  );
}

/** How many dots lie in each bin. */
async function piles(page: Page): Promise<number[]> {
  const dots = await dotsOf(page);
  const bins = await page
    .locator(".node:is(.leaf, .so-far)")
    .evaluateAll((all) => all.map((bin) => bin.getBoundingClientRect().toJSON() as DOMRect));
  return bins.map(
    (bin) => dots.filter(({ x, y }) => x > bin.left && x < bin.right && y > bin.top && y < bin.bottom).length,
  );
}

/** In pixels, of all the tree's text that is in view, the legend and the buttons too. */
function smallestType(page: Page): Promise<number> {
  return page.locator(".tree").evaluate((tree) => {
    const room = tree.getBoundingClientRect();
    const sizes = [...tree.querySelectorAll(":not(title)")].flatMap((element) => {
      const { left, right, top, bottom, width } = element.getBoundingClientRect();
      const isInView = width > 0 && right > room.left && left < room.right && bottom > room.top && top < room.bottom;
      if (!isInView || ![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) return [];
      const scale = element instanceof SVGTextElement ? (element.getScreenCTM()?.a ?? 0) : 1;
      return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
    });
    return Math.min(...sizes);
  });
}

const drawnText = async (page: Page) => (await page.locator("[role=tree] text").allTextContents()).join(" ");

function noise(rows: number): string {
  const random = seeded(1);
  return csv("a,b,class", rows, () => [random().toFixed(6), random().toFixed(6), `c${Math.floor(random() * 3)}`]);
}

test("a forest's members open in type that can be read, on a short screen too", async () => {
  const page = await openSettled({ ...LAPTOP, viewport: { width: 1366, height: 650 } });
  await openSample(page, "Two moons");
  await choose(page, "Model", "forest");
  for (const name of ["Start", "Next", "Next"]) {
    await press(page, name);
    expect(await smallestType(page)).toBeGreaterThan(9.5);
    await expectTidy(page);
  }
});

test("a row's way is told in the words of the look", async () => {
  const page = await openSettled(LAPTOP);
  await openTab(page, "Predict");
  const first = () => page.locator(".row-path li").first().innerText();
  expect(await first()).toMatch(/^flipper length \(mm\)\s≤\s206\.5\? It is 181, so “yes”/);
  await press(page, "Numbers");
  expect(await first()).toMatch(/takes the branch “≤\s206\.5”/);
});

test("every row is a dot in its leaf, in legible type, until Numbers is chosen and remembered", async () => {
  const page = await openSettled({ ...LAPTOP, viewport: { width: 1366, height: 650 } });
  expect(await piles(page)).toEqual([134, 11, 4, 59, 118, 2, 5]);
  expect(await drawnText(page)).toMatch(/^yes .*no .*flipper length \(mm\) ≤ 206\.5\?.*island is Biscoe\?.*118 of 118/);
  expect(await smallestType(page)).toBeGreaterThanOrEqual(12);
  await expectTidy(page);

  const [dot = { x: 0, y: 0 }] = await dotsOf(page);
  await page.mouse.move(dot.x, dot.y);
  await settle(page);
  expect(await page.locator(".tree .row-card").textContent()).toMatch(/^Row \d+speciesAdelie/);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  await press(page, "Numbers");
  await openSample(page, "Iris");
  await page.reload();
  await nodes(page).first().waitFor();
  expect(await drawnText(page)).toContain("Gini");
  expect(await dotsOf(page)).toEqual([]);
});

test("on a step the dots travel to the children, unless less motion is asked for", async () => {
  const page = await openSettled({ ...LAPTOP, reducedMotion: "no-preference" });
  const stepAndCountFrames = async () => {
    await press(page, "Start");
    const frames = await page.locator(".dots").evaluateHandle((dots) => {
      const seen = new Set<string>();
      new MutationObserver(() => seen.add(dots.innerHTML)).observe(dots, { subtree: true, attributes: true });
      return seen;
    });
    await press(page, "Next");
    expect(await piles(page)).toEqual([208, 125]);
    return frames.evaluate((seen) => seen.size);
  };
  const moving = await stepAndCountFrames();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const calm = await stepAndCountFrames();
  // The caption may change its height, and the tree is then laid out once more.
  expect(calm).toBeLessThanOrEqual(2);
  expect(moving).toBeGreaterThan(calm);
});

test("a trial moves the dots, survives a click on its child, and keeps its blanks where they were sent", async () => {
  const page = await openSettled(LAPTOP);
  const row = (index: number) => [index % 10 === 0 ? "" : index, index < 50 || index % 10 === 0 ? "low" : "high"];
  await dropFile(
    page,
    "blanks.csv",
    csv("x,class", 100, (index) => row((index * 37) % 100)),
  );
  await settle(page);
  await openTab(page, "Why this split?");
  expect(await piles(page)).toEqual([55, 45]);
  await page.getByRole("button", { name: /^Send the 10 blanks/ }).click();
  await settle(page);
  expect(await piles(page)).toEqual([45, 55]);
  await page.locator(".sweep").press("ArrowRight");
  await settle(page);
  await page.locator(".node.so-far").first().click();
  await settle(page);
  expect(await piles(page)).toEqual([46, 54]);
});

test("a survey's long names, long lists and rare classes read well", async () => {
  const page = await openSettled(LAPTOP);
  const random = seeded(3);
  const stem = "How often do you do each of these things in a normal school week?";
  const table = csv(`${stem} [Cook],${stem} [Play sport],shop,wish`, 1500, () => {
    const [shop, sport] = [Math.floor(random() * 12), random() < 0.5];
    const wish = random() < 0.05 ? 4 + Math.floor(random() * 8) : Number(shop < 5) * 2 + Number(sport);
    return [
      random() < 0.5 ? "Often" : "Never",
      sport ? "Often" : "Never",
      `Shop ${"ABCDEFGHIJKL"[shop]}`,
      `Wish ${wish}`,
    ];
  });
  await dropFile(page, "survey.csv", table);
  await settle(page);
  await enter(page, "Depth", "2");
  expect(await drawnText(page)).toContain("How often do you… [Play sport]");
  expect(await drawnText(page)).toContain("5 of 12 answers");
  expect(await page.locator(".legend").textContent()).toMatch(/[678] rarer classes.*One dot is 3 rows/);
  expect(await dotsOf(page)).toHaveLength(500);
  await page.locator(".answer[data-lists]", { hasText: "yes" }).first().click();
  expect(await page.locator(".answer-list li").allTextContents()).toEqual([..."ABCDE"].map((shop) => `Shop ${shop}`));
  await expectTidy(page);
  await expectAccessible(page);
});

test("in Present no type in view is under 16 pixels, in either look and at any depth", async () => {
  const page = await openSettled(LAPTOP);
  for (const rows of [0, 70, 900]) {
    if (rows) {
      await dropFile(page, `noise-${rows}.csv`, noise(rows));
      await settle(page);
      await enter(page, "Depth", "");
    }
    await press(page, "Present");
    for (const look of ["Numbers", "Dots"]) {
      await press(page, look);
      for (const key of ["Home", "ArrowRight", "End", "ArrowLeft"]) {
        await page.keyboard.press(key);
        await settle(page);
        expect(await smallestType(page), `${rows} rows, ${look}, ${key}`).toBeGreaterThanOrEqual(16);
      }
      if (rows) await press(page, "Fit");
      expect(await smallestType(page), `${rows} rows, ${look}, whole`).toBeGreaterThanOrEqual(16);
    }
    await press(page, "Exit");
  }
});

test("in a big tree a click frames a node with its children, it stays marked, and zoom holds its place", async () => {
  const page = await openSettled(LAPTOP);
  await dropFile(page, "noise.csv", noise(1500));
  await settle(page);
  await enter(page, "Depth", "");
  await nodes(page).first().click();
  await settle(page);
  const room = await page.getByRole("tree").evaluate((tree) => tree.getBoundingClientRect().toJSON() as DOMRect);
  const family = await page
    .locator("[role=treeitem]:is([aria-level='1'], [aria-level='2'])")
    .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON() as DOMRect));
  expect(
    family.filter((box) => box.left > room.left && box.right < room.right && box.bottom < room.bottom),
  ).toHaveLength(3);

  await page.getByLabel("Step", { exact: true }).fill("400");
  await settle(page);
  await press(page, "Fit");
  const chosen = page.getByRole("treeitem", { selected: true });
  const { x, y, width, height } = (await chosen.boundingBox()) ?? room;
  const pointer = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  await page.mouse.move(pointer.x, pointer.y);
  for (let turns = 0; turns < 3; turns++) await page.mouse.wheel(0, -500);
  await settle(page);
  const after = (await chosen.boundingBox()) ?? room;
  expect(Math.hypot(after.x + after.width / 2 - pointer.x, after.y + after.height / 2 - pointer.y)).toBeLessThan(12);
  expect(await page.locator("[role=tree] .ring").count()).toBe(1);
});

test("each fold's rows drop through its tree, and those in a wrong leaf are ringed", async () => {
  const page = await openSettled(LAPTOP);
  await openTab(page, "Test");
  let [dropped, ringed] = [0, 0];
  for (let fold = 0; fold < 5; fold++) {
    await press(page, fold === 0 ? "Drop the first fold" : "Drop the next fold");
    const records = [...(await drawnText(page)).matchAll(/(\d+) of (\d+) right/g)];
    const wrong = (await dotsOf(page, ".wrong-dots")).length;
    expect(records.reduce((sum, [, right, rows]) => sum + Number(rows) - Number(right), 0)).toBe(wrong);
    dropped += (await piles(page)).reduce((sum, dots) => sum + dots, 0);
    ringed += wrong;
  }
  expect([dropped, ringed]).toEqual([333, 12]);
  await expectAccessible(page);
});
