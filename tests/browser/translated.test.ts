// The page in each language, on a school laptop's screen.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import languages from "virtual:languages";
import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { type PlainId, speak, t } from "../../locales/say.ts";
import { fluentOf } from "../../scripts/lib/locales.js";
import { shapesIn } from "../../scripts/lib/translation/shape.js";
import { samples } from "../../www/samples/index.ts";
import { dropFile, openPage, pageUrl } from "./harness.ts";
import { button, choose, csv, expectTidy, nodeTexts, openSettled, openTab, press, settle, textsOn } from "./page.ts";
import { ready, reload, scratchFolder } from "./sharing.ts";

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{sc=Latin}]{3,}/gu) ?? [];

function wordsOf(tag: string): Set<string> {
  const texts = [...shapesIn(fluentOf(tag)).values()].map(({ text }) => text);
  const words = Object.values<object>(JSON.parse(languages.find((one) => one.tag === tag)?.samples ?? ""));
  const tables = tag === "en" ? samples.map(({ csv }) => csv) : words.flatMap(Object.values);
  return new Set(wordsIn([...texts, ...tables, ...languages.map(({ name }) => name)].join(" ")));
}

/** Each text that its box cuts off, that leaves the screen, that breaks within a word, or that the tree has cut short. */
const clippedOn = (page: Page) =>
  page.evaluate(() => {
    const mayScroll =
      ".unseen, .unseen *, .rows-table *, .data-grid *, .data-picture *, option, svg *, .table-name .muted";
    const isCut = (element: Element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const text = range.getBoundingClientRect();
      for (let box: Element | null = element; box; box = box.parentElement) {
        const { overflowX, position } = getComputedStyle(box);
        const { left, right } = box.getBoundingClientRect();
        if (overflowX !== "visible" && (text.right > right + 1 || text.left < left - 1)) return true;
        if (position === "fixed") break;
      }
      return text.right > innerWidth;
    };
    const hasText = (element: Element) => [...element.childNodes].some((it) => it instanceof Text && it.data.trim());
    const all = [...document.querySelectorAll(`#app :not(${mayScroll})`)].filter((it) => it.checkVisibility());
    const selects = all.filter((it) => it.matches(".select") && it.scrollWidth > it.clientWidth + 1);
    const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    const hints = [...document.querySelectorAll<HTMLInputElement>("#app input:placeholder-shown")].filter((it) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(it);
      pen.font = font;
      const room = it.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      return it.checkVisibility() && pen.measureText(it.placeholder).width > room;
    });
    const drawn = [...document.querySelectorAll("#app svg text")].filter((it) => {
      const [text, box] = [it.getBoundingClientRect(), (it.closest("svg") as Element).getBoundingClientRect()];
      const sticksOut = text.width > 0 && (text.right > box.right + 1 || text.left < box.left - 1);
      return it.textContent?.includes("…") || (sticksOut && !it.closest("[role=tree]"));
    });
    const isBroken = (element: Element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return (
        element.childNodes.length === 1 &&
        /^\p{sc=Latin}+$/u.test(element.textContent) &&
        range.getClientRects().length > 1
      );
    };
    const cut = [...all.filter(hasText).filter((it) => isCut(it) || isBroken(it)), ...selects, ...drawn];
    return [...cut.map((it) => it.textContent ?? ""), ...hints.map((it) => it.placeholder)];
  });

test.each(languages.slice(1))("$tag: no place or lesson has English left, or text that is clipped", async (own) => {
  speak(fluentOf("en"), fluentOf(own.tag));
  onTestFinished(() => speak(fluentOf("en")));
  const viewport = { width: 1366, height: 768 };
  const page = await ready(
    await openPage(pageUrl, { locale: own.tag, viewport, newcomer: true, reducedMotion: "reduce" }),
  );
  expect(await page.locator("html").getAttribute("lang")).toBe(own.tag);

  const [english, known, faults] = [wordsOf("en"), wordsOf(own.tag), new Set<string>()];
  const look = async () => {
    await settle(page);
    for (const text of await textsOn(page)) {
      if (wordsIn(text).some((word) => english.has(word) && !known.has(word))) faults.add(`English: ${text}`);
      const hasPoint = /(?<![\w.])(0\.\d+|\d+\.\d\d?)(?![\d.)])/.test(text.replace(/CC BY 4\.0/, ""));
      if (own.decimalMark === "," && hasPoint) faults.add(`Decimal point: ${text}`);
    }
    for (const text of await clippedOn(page)) faults.add(`Clipped: ${text}`);
  };
  const click = (target: Locator) => target.click().then(look);
  const push = (id: PlainId) => click(page.getByRole("button", { name: t(id) }).first());
  const open = (id: PlainId) => click(page.getByRole("tab", { name: t(id), exact: true }));

  await look();
  for (const menu of ["controls-more", "your-turn", "share"] as const) {
    await push(menu);
    await page.keyboard.press("Escape");
  }
  await push("drawing-look-numbers");
  await expectTidy(page);
  await push("drawing-look-dots");
  for (const place of ["place-data", "place-predict", "place-test", "place-grow"] as const) {
    await open(place);
    for (const tab of await page.getByRole("main").getByRole("tab").all()) await click(tab);
  }
  await choose(page, t("option-ensemble"), "adaboost");
  await open("view-weights");
  await choose(page, t("option-ensemble"), "none");
  await open("place-test");
  await open("view-prune");
  for (const recipe of ["rpart", "j48"]) await choose(page, t("controls-recipe"), recipe).then(look);
  await push("lessons");
  await click(page.locator(".menu-item").nth(1));
  for (let question = 0; question < 6; question++) {
    await click(page.locator(".lesson-answer").first());
    await push("lesson-go-on");
  }
  await open("place-test");
  await open("view-roc");
  await push("present");
  expect([...faults]).toEqual([]);
});

const figuresOn = async (page: Page) => (await nodeTexts(page)).map((text) => text.match(/\d+/g)?.join());

test("a change of language keeps the tree, the step and Undo, and lasts", async () => {
  const page = await openSettled({ locale: "ja" });
  await press(page, "Deeper");
  for (const step of ["Start", "Next", "Next", "Next"]) await press(page, step);
  const [figures, texts] = [await figuresOn(page), await nodeTexts(page)];

  await choose(page, "Language", "de");
  await expect.poll(async () => String(await nodeTexts(page))).toMatch(/Flossenlänge.*68 Zügel.*≤ 206,5/);
  expect(await figuresOn(page)).toEqual(figures);
  expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe("Sprache");
  await choose(page, "Sprache", "en");
  await expect.poll(() => nodeTexts(page)).toEqual(texts);

  await choose(page, "Language", "de");
  const depth = Number(await page.getByLabel("Tiefe", { exact: true }).inputValue());
  await press(page, "Rückgängig");
  await reload(page);
  expect(await page.getByLabel("Tiefe", { exact: true }).inputValue()).toBe(String(depth - 1));
});

test("a change of language keeps the zoom, and what was typed about a sample", async () => {
  const page = await openSettled();
  await openTab(page, "Predict");
  await page.getByLabel("bill length (mm)", { exact: true }).fill("45.5");
  // In Predict the view would follow the row to its leaf.
  await openTab(page, "Grow");
  await page.getByRole("tree").hover();
  await page.mouse.wheel(0, -400);
  const zoom = async () => (await page.locator("[role=tree] > g").getAttribute("transform"))?.split("scale")[1];
  await button(page, "Fit").waitFor();
  const before = await zoom();
  await choose(page, "Language", "de");
  await expect.poll(async () => String(await nodeTexts(page))).toContain("Flossenlänge");
  expect(await zoom()).toBe(before);
  await openTab(page, "Vorhersagen");
  expect(await page.getByLabel("Schnabellänge (mm)", { exact: true }).inputValue()).toBe("45,5");
});

test("an edited sample stays in the language of its edits", async () => {
  const page = await openSettled({ locale: "de" });
  await openTab(page, "Daten");
  await page.getByText("Adelie", { exact: true }).last().dblclick();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Esel\n");
  await settle(page);
  await openTab(page, "Wachsen");
  const figures = await figuresOn(page);
  expect((await nodeTexts(page))[0]).toContain("145 Adelie, 68 Zügel, 120 Esel");

  await choose(page, "Sprache", "en");
  await expect.poll(async () => (await nodeTexts(page))[0]).toContain("333 rows");
  expect(await figuresOn(page)).toEqual(figures);
  await press(page, "Undo");
  await openTab(page, "Grow");
  expect((await nodeTexts(page))[0]).toContain("146 Adelie, 68 Chinstrap");
});

test("a link and a saved page follow their reader, unless they fix the language", async () => {
  const page = await openSettled({ locale: "de" });
  const languageAt = async (url: string) => (await ready(await openPage(url))).locator("html").getAttribute("lang");
  const link = () => settle(page).then(() => page.getByLabel("Link", { exact: true }).inputValue());
  await press(page, "Teilen");
  await expect.poll(link).toContain("#");
  const free = await link();
  await page.getByLabel("Immer auf Deutsch öffnen").check();
  await expect.poll(async () => ![free, ""].includes(await link())).toBe(true);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Als Seite speichern")]);
  const saved = `${scratchFolder()}/saved.html`;
  await download.saveAs(saved);
  const addresses = [free, await link(), pathToFileURL(saved).href, `${pageUrl}?language=de`];
  expect(await Promise.all(addresses.map(languageAt))).toEqual(["en", "de", "de", "de"]);
});

test("a typed number has either mark, and exports are in the page's language", async () => {
  const page = await openSettled({ locale: "de" });
  const table = csv("Masse,Sorte", 20, (row) => [row / 8, row < 10 ? "leicht" : "schwer"]);
  await dropFile(page, "steine.csv", table);
  await expect.poll(async () => String(await nodeTexts(page))).toContain("≤ 1,1875");
  await openTab(page, "Vorhersagen");
  for (const [typed, expected] of Object.entries({ "1.25": "schwer", "1,125": "leicht", "1,3": "schwer" })) {
    await page.getByLabel("Masse", { exact: true }).fill(typed);
    await expect.poll(() => page.locator(".row-outcome [role=status]").innerText()).toContain(expected);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Regeln")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("WENN Masse ≤ 1,1875, DANN Sorte ist leicht");
});

test("an ensemble's sample follows a change of language", async () => {
  const page = await openSettled();
  await choose(page, "Model", "adaboost");
  await choose(page, "Language", "de");
  await expect.poll(async () => String(await nodeTexts(page))).toContain("Flossenlänge");
  expect(await page.getByRole("main").innerText()).not.toMatch(/species|flipper/);
});
