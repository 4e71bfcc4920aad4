import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile, dropPath, pageUrl, takeErrors } from "./harness.ts";
import {
  button,
  choose,
  csv,
  enter,
  expectAccessible,
  fromMenu,
  inTest,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  seeded,
  settle,
} from "./page.ts";
import {
  bundle,
  contentOf,
  follow,
  host,
  privateTable,
  saveAsPage,
  savedPage,
  scratchFolder,
  shareLink,
  visit,
} from "./sharing.ts";

const fixture = (name: string) => join(import.meta.dirname, "../fixtures/shared-work", name);

const screenOf = async (page: Page) => [
  await nodeTexts(page),
  await page.locator(".caption").textContent(),
  await page.getByRole("img", { name: /^Fold/ }).getAttribute("aria-label"),
];

async function openPrivate(): Promise<Page> {
  const page = await openSettled();
  await dropFile(page, "secret-survey.csv", privateTable);
  await settle(page);
  await choose(page, "Criterion", "entropy");
  await press(page, "Back");
  return page;
}

test("the address reproduces the screen, and a changed one is followed", async () => {
  const page = await openSettled();
  expect(page.url()).toBe(pageUrl);
  await openSample(page, "Iris");
  await choose(page, "Criterion", "entropy");
  await inTest(page, () => press(page, "Reshuffle"));
  for (const name of ["Start", "Next", "Next"]) await press(page, name);
  await expect.poll(() => contentOf(page.url())).toContain('"step":2');
  const [link, screen] = [page.url(), await screenOf(page)];
  expect(await shareLink(page)).toBe(link);
  expect(await screenOf(await visit(link))).toEqual(screen);

  await openSample(page, "Penguins");
  await expect.poll(() => page.url()).toBe(pageUrl);
  await follow(page, `${new URL(link).hash}.`);
  expect(await screenOf(page)).toEqual(screen);
  await page.goBack();
  await expect.poll(() => page.locator(".table-name").textContent()).toContain("Penguins");
});

test("the address names the user's table by position, and asks for the file", async () => {
  const page = await openPrivate();
  await expect.poll(() => contentOf(page.url())).toMatch(/entropy.*"step"/);
  const traces = await page.evaluate(() => JSON.stringify([document.title, history.state, { ...localStorage }]));
  expect(traces + contentOf(page.url())).not.toMatch(/secret|777\.5/);

  const pupil = await visit(page.url());
  expect(await pupil.getByRole("dialog").textContent()).toContain("48 rows and 3 columns");
  await expectAccessible(pupil);
  await dropFile(pupil, "other.csv", "a,b\n1,x\n2,y\n");
  expect(await pupil.getByRole("alert").textContent()).toContain("other.csv has 2 columns");
  await dropFile(pupil, "copy.csv", privateTable);
  await pupil.getByRole("dialog").waitFor({ state: "detached" });
  await settle(pupil);
  expect(await screenOf(pupil)).toEqual(await screenOf(page));
});

test("groups stay out of the address, and a link without them says so", async () => {
  const groups = { cuts: [4321.5], names: ["secret-light", "secret-heavy"] };
  const work = {
    source: { kind: "sample", id: "penguins" },
    reading: { columns: [{ column: 5, groups }] },
    roles: { target: 5 },
  };
  const page = await visit(`${pageUrl}#${bundle({ work })}`);
  expect((await nodeTexts(page))[0]).toContain("secret-heavy");
  await expect.poll(() => contentOf(page.url())).not.toMatch(/secret|4321/);
  expect(await (await visit(page.url())).locator(".notice").textContent()).toContain("cut into groups");
});

test("a link with the data opens by itself, and a table too large for one is offered as a file", async () => {
  const page = await openPrivate();
  const pupil = await visit(await shareLink(page, true));
  expect(await screenOf(pupil)).toEqual(await screenOf(page));
  await expect.poll(() => contentOf(pupil.url())).not.toContain("secret");

  const random = seeded(5);
  await dropFile(
    page,
    "large.csv",
    csv("a,b,class", 3000, (row) => [random(), random(), row % 2 ? "x" : "y"]),
  );
  await settle(page);
  await press(page, "Share");
  await page.getByLabel("Include my data").check();
  expect(await page.getByRole("alert").textContent()).toMatch(/too large for a link.*page/);
  expect(await button(page, "Copy link").isVisible()).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("a saved page holds both files, opens from disk, and can be saved again or dropped", async () => {
  const page = await openPrivate();
  await openTab(page, "Prune");
  await choose(page, "Test on", "file");
  const buffer = Buffer.from(privateTable.split("\n").slice(0, 14).join("\n"));
  await page
    .locator(".test-on input[type=file]")
    .setInputFiles({ name: "</script><!--.csv", mimeType: "text/csv", buffer });
  await page.getByText("13 test rows").waitFor();
  const screen = await screenOf(page);
  const saved = await saveAsPage(page);
  expect(saved).toMatch(/secret-survey-espalier\.html$/);

  const home = await visit(pathToFileURL(saved).href);
  expect(await screenOf(home)).toEqual(screen);
  const policy = (one: Page) => one.locator("meta[http-equiv]").getAttribute("content");
  expect(await policy(home)).toBe(await policy(page));
  await press(home, "Start");
  const again = await saveAsPage(home);
  expect(readFileSync(again, "utf8").match(/id="espalier-work">\d/g)).toHaveLength(1);

  const { url, requests } = await host();
  const trap = `<img src="${url}" onerror="document.title='ran'"><script>document.title='ran'</script></body>`;
  const other = await openSettled();
  await dropFile(other, "homework.html", readFileSync(again, "utf8").replace(/<\/body>(?!.*<\/body>)/s, trap));
  await other.getByText("secret-survey.csv").waitFor();
  await settle(other);
  expect(await screenOf(other)).toEqual(await screenOf(home));
  expect([await other.title(), requests]).toEqual(["Espalier", []]);
});

test("the kept link and saved page of format 1 open", async () => {
  const page = await visit(pageUrl + readFileSync(fixture("link.txt"), "utf8").trim());
  expect(await nodeTexts(page)).toEqual([
    expect.stringMatching(/^asks petal length.*entropy 1\.585/i),
    expect.stringContaining("50 of 50 right"),
    expect.stringContaining("so far"),
  ]);
  await dropPath(page, fixture("saved-page.html"));
  await page.getByText("survey.csv").waitFor();
  await settle(page);
  expect((await nodeTexts(page))[0]).toMatch(/^asks sleep\. 10 fail, 6 pass/);
});

test("the kept link and saved page of format 2 open with their ensembles, tuning, edits and language", async () => {
  const page = await visit(pageUrl + readFileSync(fixture("link-2.txt"), "utf8").trim());
  const score = () => page.locator(".folds h2 strong").innerText();
  expect([await score(), await page.getByLabel("Depth", { exact: true }).inputValue()]).toEqual(["80.0%", "3"]);
  expect((await nodeTexts(page))[2]).toMatch(
    /^If before 13 Dec 2013 or blank: asks clubs includes Chess.* 17 no, 1 yes/,
  );
  await openTab(page, "Data");
  expect(await page.locator('tr[aria-rowindex="2"]').innerText()).toContain("newt");

  await dropPath(page, fixture("saved-page-2.html"));
  await page.locator("html[lang=es] .folds h2 strong").waitFor();
  await settle(page);
  expect(await score()).toMatch(/^82,5\s%$/);
  expect((await nodeTexts(page))[2]).toMatch(/Chess.* -0,70/);
});

test("cut, damaged, oversized and newer ones get a clear message, and the work stays", async () => {
  const page = await openPrivate();
  const screen = await screenOf(page);
  const iris = { source: { kind: "sample", id: "iris" } };
  const sound = bundle({ work: iris });
  const bomb = bundle({ work: iris, files: [{ id: "1-1", size: 101e6 }] }, new Uint8Array(101e6));
  const faults: [string, RegExp][] = [
    [sound.slice(0, -5), /cut short or damaged/],
    [sound.replace(/(?<=^.{20})../, "AA"), /cut short or damaged/],
    [bundle({ work: { ...iris, seed: -1 } }), /cut short or damaged/],
    [sound.replace("1.", "3."), /newer Espalier/],
    [bomb, /too large/],
    [bundle({ work: { source: { kind: "sample", id: "unicorns" } } }), /no sample “unicorns”/],
    [bundle({ work: { ...iris, settings: { options: { "max-depth": "-4" } } } }), /“Depth” must be a whole number/],
  ];
  for (const [text, cause] of faults) {
    for (const open of [() => follow(page, text), () => dropFile(page, "work.html", savedPage(text))]) {
      await open();
      expect(await page.getByRole("alert").textContent()).toMatch(cause);
      await press(page, "Dismiss");
      expect(await screenOf(page)).toEqual(screen);
    }
  }
  await expect.poll(() => contentOf(page.url())).toContain("entropy");

  const fresh = await visit(`${pageUrl}#${sound.slice(0, -5)}`);
  expect(await fresh.getByRole("alert").textContent()).toContain("link is cut short");
  const path = join(scratchFolder(), "damaged.html");
  writeFileSync(path, readFileSync(await saveAsPage(page), "utf8").replace(/(id="espalier-work">.{30}).{8}/, "$1"));
  const damaged = await visit(pathToFileURL(path).href);
  expect(await damaged.getByRole("alert").textContent()).toContain("saved page is cut short");
  const whole = readFileSync(await saveAsPage(page), "latin1");
  const marks = ["<style", "<noscript", 'id="espalier-work"', '<script type="module"'].map((mark) =>
    whole.indexOf(mark),
  );
  for (const end of [
    ...marks.flatMap((at) => [at + 3, at + 60]),
    1200,
    20_000,
    300_000,
    whole.lastIndexOf("</script>"),
  ]) {
    writeFileSync(path, whole.slice(0, end), "latin1");
    await damaged.reload();
    expect(await damaged.locator("body").innerText(), `cut at ${end}`).toContain("cut short");
  }
});

test("a link with any value in any field gives a tree or a message", async () => {
  const page = await openSettled();
  const choice = { kind: "cut", column: 2, row: 0, blanks: 1 };
  const hand = { decisions: [{ path: [], choice }], cuts: [[1]], verdicts: 0, building: false };
  const view = {
    step: 1,
    selected: [0],
    folded: [[1]],
    tab: "rows",
    charts: ["folds", "regions", "depth"],
    axes: { x: 0, y: 1 },
  };
  const testing = { kind: "folds", count: 3, shuffle: true };
  const work = {
    source: { kind: "sample", id: "iris" },
    roles: { target: 4, ignore: [0] },
    testing,
    hand,
    view,
    wording: { decimals: 3 },
  };
  const odd = [0, 1, 2, 7, 200, 2 ** 32 - 1];
  const random = seeded(11);
  const vary = (_: string, value: unknown) =>
    typeof value === "number" && random() < 0.2 ? odd[Math.floor(random() * odd.length)] : value;
  for (let round = 0; round < 25; round++) {
    await follow(page, bundle({ work: { ...JSON.parse(JSON.stringify(work), vary), seed: round } }));
    expect((await nodeTexts(page)).length).toBeGreaterThan(0);
    expect(await page.getByText("The engine stopped").count()).toBe(0);
  }
});

test("the page asks the network for nothing, and its policy blocks a request", async () => {
  const { url, requests } = await host();
  const page = await visit(url);
  const seen: string[] = [];
  page.context().on("request", (request) => /^(blob|data):/.test(request.url()) || seen.push(request.url()));
  await dropFile(page, "survey.csv", privateTable);
  await settle(page);
  await enter(page, "Depth", "2");
  await shareLink(page, true);
  await saveAsPage(page);
  await fromMenu(page, "Settings", "About");
  expect(seen).toEqual([]);

  const tryFetch = (target: string) =>
    fetch(target).then(
      () => "sent",
      () => "blocked",
    );
  expect(await page.evaluate(tryFetch, `${url}?page`)).toBe("blocked");
  expect(await page.workers()[0]?.evaluate(tryFetch, `${url}?worker`)).toBe("blocked");
  await page.evaluate(
    (src) =>
      Object.assign(new Image(), { src })
        .decode()
        .catch(() => {}),
    `${url}?image`,
  );
  expect(takeErrors().join()).toContain("Content Security Policy");
  expect(requests).toEqual([new URL(url).pathname]);
});
