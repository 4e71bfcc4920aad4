import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/system.js";
import { dropFile, dropPath, openPage, pageUrl, takeErrors } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  nodes,
  nodeTexts,
  openSettled,
  openTab,
  press,
  seeded,
  settle,
} from "./page.ts";

const PICTURE = Uint8Array.from([
  0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d, 0x49, 0x48, 0x44, 0x52,
]);

test("bad input names its cause, and the tree stays", async () => {
  const page = await openSettled();
  const before = await nodeTexts(page);
  const files: [string | Uint8Array, RegExp][] = [
    ["", /empty/],
    ["size,kind\n", /no rows/],
    ["size\n1\n2\n3\n", /one column/],
    [PICTURE, /picture|image/],
    ['size,kind\n1,a\n2,"b\n3,a\n4,b\n', /line 3.*quote|quote.*line 3/i],
  ];
  for (const [content, cause] of files) {
    await dropFile(page, "bad.csv", content);
    await settle(page);
    expect(await page.getByRole("alert").textContent()).toMatch(cause);
    expect(await nodeTexts(page)).toEqual(before);
  }

  const options = [
    ["Depth", "-1", /^“Depth” must be a whole number from 0, or empty/, "3"],
    ["Number of folds", "1", /at least 2 folds/, "5"],
  ] as const;
  for (const [label, text, cause, restored] of options) {
    await openTab(page, "Mistakes");
    await enter(page, label, text);
    expect(await page.getByRole("alert").textContent()).toMatch(cause);
    expect(await page.getByLabel(label).inputValue()).toBe(restored);
    expect(await nodeTexts(page)).toEqual(before);
  }
  expect(await button(page, "Undo").isDisabled()).toBe(true);
});

test("a table whose guessed target gives no tree can be opened with another", async () => {
  const page = await openSettled();
  await dropFile(
    page,
    "huge.csv",
    csv("size,big,class", 900, (row) => [row % 7, row % 7 > 3 ? "yes" : "no", `${1 + (row % 300)}e200`]),
  );
  await settle(page);
  expect(await page.getByRole("alert").textContent()).toContain("“class”");
  await choose(page, "Predict another column", { label: "big" });
  expect((await nodeTexts(page))[0]).toContain("asks size");
});

test("a file that cannot be read as guessed can be read another way", async () => {
  const page = await openSettled();
  const row = (at: number) => [`${at % 7}|${at % 7 > 3 ? "yes" : "no"}`];
  await dropFile(page, "hinted.csv", `sep=;\n${csv("size|big", 40, row)}`);
  await settle(page);
  expect(await page.getByRole("alert").textContent()).toContain("one column");
  await press(page, "Read it another way");
  await expectAccessible(page);
  await choose(page, "Separator", "tab");
  expect(await page.getByRole("alert").textContent()).toContain("one column");
  expect(await page.getByLabel("Separator").inputValue()).toBe("tab");
  await choose(page, "Separator", "pipe");
  expect((await nodeTexts(page))[0]).toContain("asks size");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a worker that dies is replaced, and the work is kept", async () => {
  const page = await openSettled();
  await enter(page, "Depth", "2");
  const before = await nodeTexts(page);
  await page.workers()[0]?.evaluate(() => void setTimeout(() => self.close()));
  expect(await page.getByRole("alert").first().textContent()).toContain("restarted");
  expect(await nodeTexts(page)).toEqual(before);
  await enter(page, "Depth", "1");
  expect(await nodes(page).count()).toBe(3);
});

test("a field that is left with no number in it shows the value in force", async () => {
  const page = await openSettled();
  await enter(page, "Depth", "");
  const depth = page.getByLabel("Depth", { exact: true });
  await depth.pressSequentially("2e");
  await depth.blur();
  await settle(page);
  expect(await depth.inputValue()).toBe("2");
});

test("no answer about one table is drawn with the classes of the next", async () => {
  const page = await openSettled();
  const seen = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const look = () => texts.push(...(document.getElementById("app")?.innerHTML.match(/.{20}undefined/g) ?? []));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  for (const classes of [3, 2]) {
    await dropFile(
      page,
      "pets.csv",
      csv("pet,class", 60, (row) => [`p${row % 4}`, `c${(row % 7) % classes}`]),
    );
    await settle(page);
  }
  expect(await seen.jsonValue()).toEqual([]);
});

test("a workbook that makes its reader panic is named, and the tree stays usable", async () => {
  const page = await openSettled();
  const before = await nodeTexts(page);
  await dropPath(page, join(root, "tests/fixtures/workbooks/damaged.xls"));
  expect(await page.getByRole("alert").textContent()).toMatch(/^damaged\.xls: .*damaged/);
  expect(await nodeTexts(page)).toEqual(before);
  await enter(page, "Depth", "1");
  expect(await nodes(page).count()).toBe(3);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a view that throws leaves the others and the work alone, and can be tried again", async () => {
  const page = await openSettled();
  await enter(page, "Depth", "2");
  await openTab(page, "Rows");
  const before = await nodeTexts(page);
  const mend = await page.evaluateHandle(() => {
    const { toFixed } = Number.prototype;
    Number.prototype.toFixed = () => {
      throw new Error("Broken on purpose");
    };
    return () => (Number.prototype.toFixed = toFixed);
  });
  await openTab(page, "Why this split?");
  expect(await page.getByRole("tabpanel").getByRole("alert").textContent()).toContain("could not be drawn");
  expect(await nodeTexts(page)).toEqual(before);
  expect(takeErrors().join()).toContain("Broken on purpose");

  await mend.evaluate((run) => void run());
  await page.getByRole("tabpanel").getByRole("button", { name: "Try again" }).click();
  await page.getByRole("tabpanel").getByRole("slider").waitFor();
  await press(page, "Undo");
  expect(await page.getByLabel("Depth", { exact: true }).inputValue()).toBe("3");
});

test("long work shows its progress, gives way to a newer request, and can be cancelled", async () => {
  const page = await openSettled();
  const random = seeded(3);
  const noise = () => random().toFixed(5);
  await dropFile(
    page,
    "noise.csv",
    csv("a,b,c,class", 30_000, () => [noise(), noise(), noise(), random() < 0.5 ? "x" : "y"]),
  );
  await settle(page);
  await openTab(page, "Test");
  await page.getByLabel("Number of folds").fill("30000");
  await page.getByRole("tab", { name: "Grow" }).click();
  await page.getByLabel("Depth").fill("");
  await page.getByLabel("Depth").fill("1");
  await expect.poll(() => nodes(page).count()).toBe(3);
  await page.getByLabel("Depth").fill("20");
  await page.getByText(/to a depth of 20/).waitFor();
  await page.locator(".chart progress").waitFor();
  await press(page, "Cancel");
  expect(await button(page, "Try again").isVisible()).toBe(true);
});

test("a browser without WebAssembly gets a plain message", async () => {
  const page = await openPage("about:blank");
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto(pageUrl);
  expect(await page.getByRole("alert").textContent()).toContain("needs WebAssembly");
});
