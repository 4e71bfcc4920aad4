import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, dropPath, openPage, pageUrl, takeErrors } from "./harness.ts";
import { button, csv, expectAccessible, nodeTexts, openSample, openTab, press, settle } from "./page.ts";
import { bundle, contentOf, saveAsPage, saveBy, shareLink, visit } from "./sharing.ts";

const header = "hidden name,hours,hidden mail,town,age,result";
const pupil = (row: number) => [
  `hidden-${row}-x`,
  5 + ((row * 7) % 11) / 2,
  `hidden${row}@example.org`,
  ["east", "north", "south"][row % 3],
  13 + (row % 5),
  (row * 7) % 11 > 3 && row % 3 > 0 ? "pass" : "fail",
];
const unanswered = ["hidden-too", 4321, "", "a-hidden-town", 14, ""];
const survey = `A hidden title\n\n${csv(header, 41, (row) => (row === 7 ? unanswered : pupil(row)))}`;
const cut = { path: [], choice: { kind: "cut", column: 1, row: 10, blanks: 1 } };

function linkWith(work: object, ...tables: string[]): string {
  const files = tables.map(({ length }, index) => ({ id: `1-${index}`, size: length }));
  const source = { kind: "file", id: "1-0", name: "survey.csv" };
  return `${pageUrl}#${bundle({ work: { source, ...work }, files }, ...tables)}`;
}

const screenOf = async (page: Page) => [
  await nodeTexts(page),
  await page.getByRole("img", { name: /^Fold/ }).getAttribute("aria-label"),
];

const contentOfPage = (path: string) =>
  contentOf(`#${readFileSync(path, "utf8").match(/id="espalier-work">(\d[^<]*)/)?.[1]}`);

test("a saved page and a link carry only the rows and columns in use, and show the same", async () => {
  const north = { path: [1], choice: { kind: "is", column: 3, category: 2 } };
  const reading = { columns: [{ column: 4, groups: { cuts: [14.5] } }] };
  const work = {
    reading,
    roles: { target: 5, ignore: [4] },
    hand: { decisions: [cut, north] },
    testing: { kind: "file", file: { kind: "file", id: "1-1", name: "test.csv" } },
    view: { pinned: { reading, roles: { target: 5, ignore: [3] }, settings: {}, hand: {} } },
  };
  const page = await visit(
    linkWith(
      work,
      survey,
      csv(header, 12, (row) => pupil(row + 50)),
    ),
  );
  const screen = await screenOf(page);
  expect(screen.join()).toMatch(/^asks hours.*asks town/);
  const [link, saved] = [await shareLink(page, true), await saveAsPage(page)];
  for (const content of [contentOf(link), contentOfPage(saved)]) {
    expect(content).toMatch(/hours.*town.*age/s);
    expect(content).not.toMatch(/hidden|4321/);
  }
  expect(await screenOf(await visit(link))).toEqual(screen);
  const home = await visit(pathToFileURL(saved).href);
  expect(await screenOf(home)).toEqual(screen);
  for (const one of [page, home]) await openTab(one, "Compare");
  expect(await nodeTexts(home)).toEqual(await nodeTexts(page));

  await press(page, "Share");
  expect(await page.locator(".share-columns li").allTextContents()).toEqual(["hours", "town", "result", "age"]);
  await page.getByLabel("hidden mail").check();
  await expectAccessible(page);
  const content = contentOfPage(await saveBy(button(page, "Save as a page")));
  expect([content.includes("hidden3@example.org"), content.includes("hidden-3-x")]).toEqual([true, false]);
});

test("a threshold by hand stays where it is on a sorted or edited copy, and the difference is told", async () => {
  const rows = Array.from({ length: 40 }, (_, row) => pupil(row));
  const table = (some: unknown[][]) => csv(header, some.length, (row) => some[row] ?? []);
  const page = await visit(linkWith({ hand: { decisions: [cut], building: true } }, table(rows)));
  const [link, answers] = [await shareLink(page), await page.locator("[role=tree] .answer").allTextContents()];
  expect(answers.join()).toContain("≤ 7.25");
  expect(contentOf(link)).not.toMatch(/7\.25|hours/);
  const edited = rows.with(0, pupil(0).with(1, 9.5));
  for (const [copy, remark] of [
    [rows.toSorted((a, b) => Number(a[1]) - Number(b[1])), /another order/],
    [edited, /differs from/],
  ] as const) {
    const other = await visit(link);
    await dropFile(other, "copy.csv", table(copy));
    await other.getByRole("dialog").waitFor({ state: "detached" });
    await settle(other);
    expect(await other.locator("[role=tree] .answer").allTextContents()).toEqual(answers);
    expect(await other.locator(".notice").allTextContents()).toEqual([expect.stringMatching(remark)]);
  }
});

test("a pupil's name is in the file's name, on the dropped page and under My trees, but in no address", async () => {
  const page = await visit(linkWith({ hand: { decisions: [cut] } }, survey));
  await press(page, "Share");
  await page.getByLabel("Your name").fill("A.Lee");
  const saved = await saveBy(button(page, "Save as a page"));
  expect(saved).toMatch(/survey-A-Lee-espalier\.html$/);

  const teacher = await visit(pageUrl);
  await dropPath(teacher, saved);
  await teacher.locator(".table-name", { hasText: "A.Lee: survey.csv" }).waitFor();
  await expect.poll(() => contentOf(teacher.url())).toContain("decisions");
  expect(contentOf(teacher.url())).not.toContain("Lee");
  await openSample(teacher, "Iris");
  await button(teacher, "My trees").click();
  await teacher.getByRole("button", { name: /^A\.Lee: survey/ }).waitFor();
});

test("in a frame with no address and no downloads, Share offers no link and claims no file", async () => {
  const page = await openPage("about:blank");
  await page.evaluate(
    (srcdoc) => {
      const frame = Object.assign(document.createElement("iframe"), { srcdoc, width: 1300, height: 800 });
      frame.sandbox.add("allow-scripts");
      document.body.append(frame);
    },
    readFileSync(new URL(pageUrl), "utf8"),
  );
  const frame = page.frameLocator("iframe");
  for (const name of ["Share", "Save as a page"]) await frame.getByRole("button", { name, exact: true }).click();
  await frame.getByText("If no file arrives").waitFor();
  const dialog = await frame.getByRole("dialog").textContent();
  expect(dialog).toContain("cannot make a link");
  expect(dialog).not.toMatch(/Copy link|Saved/);
  expect(takeErrors().filter((error) => !error.includes("allow-downloads"))).toEqual([]);
});
