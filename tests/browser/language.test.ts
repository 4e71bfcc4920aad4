// Runs the page in a made-up language without Latin letters, so that any that are left come from outside the catalogue.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { samples } from "../../www/samples/index.ts";
import { dropFile, openPage, pageUrl } from "./harness.ts";
import { csv, expectTidy, nodes, settle, textsOn } from "./page.ts";

/** Each letter becomes a Cyrillic one, and each vowel two. */
const madeUp = (english: string) =>
  english.replace(/[aeiou]/g, "$&$&").replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf));

/** What is no text in a Fluent file: the locale, ids, variants' keys, escapes, placeables, selectors and tags. */
const SYNTAX = /(^locale =.*|^ *[\w.-]+ =|^ *\*?\[[\w-]+\]|\\u\w{4}|\{(?! ")[^{}\n]*(?:\}|->)|<\/?[a-z-]+\/?>)/gm;

async function openInMadeUp(): Promise<Page> {
  const html = readFileSync(fileURLToPath(pageUrl), "utf8").replace(
    /(?<=<script[^<>]* data-language="en"[^<>]*>).*?(?=<\/script>)/s,
    (fluent) =>
      fluent
        .split(SYNTAX)
        .map((piece, index) => (index % 2 ? piece : madeUp(piece)))
        .join("")
        // The words that join a list come from the locale.
        .replace(/^locale =.*/m, "locale = ru"),
  );
  const folder = mkdtempSync(join(tmpdir(), "espalier-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), html);
  const page = await openPage(pathToFileURL(join(folder, "index.html")).href, { reducedMotion: "reduce" });
  await nodes(page).first().waitFor();
  return page;
}

/** The names of the product and of two formats, the logarithm in the sums, and the exponent of a number. */
const IN_ANY_LANGUAGE = ["Espalier", "SVG", "PNG", "log", "e"];

/** Moves through the page by its English labels, and looks for English after each move. */
async function tour(sampleId?: string) {
  const page = await openInMadeUp();
  const wordsIn = (text: string) => text.match(/[a-z]+/gi) ?? [];
  const own = new Set([...IN_ANY_LANGUAGE, ...wordsIn(samples.find(({ id }) => id === sampleId)?.csv ?? "")]);
  const english = new Set<string>();
  const look = async () => {
    await settle(page);
    for (const text of await textsOn(page)) if (wordsIn(text).some((word) => !own.has(word))) english.add(text);
  };
  const click = async (target: Locator) => {
    await target.click();
    await look();
  };
  const press = (label: string) => click(page.getByRole("button", { name: madeUp(label) }).first());
  const clickEach = async (targets: Locator) => {
    expect(await targets.count()).toBeGreaterThan(0);
    for (const target of await targets.all()) await click(target);
  };
  const choose = async (label: string, value: string) => {
    await page.getByLabel(madeUp(label), { exact: true }).selectOption(value);
    await look();
  };
  const open = (name: string) => click(page.getByRole("tab", { name: madeUp(name), exact: true }));
  return { page, english, look, click, press, clickEach, choose, open };
}

const SURVEY = csv("ύψος,χρώμα,ηλικία,όνομα,άθλημα", 90, (row) => [
  row % 11 ? 150 + ((row * 7) % 41) : "",
  ["κόκκινο", "μπλε", "γκρι", "ροζ"][(row * 3) % 4],
  10 + (row % 7),
  `μαθητής ${row}`,
  (row * 7) % 41 > 20 !== (row % 4 === 0 || row % 13 === 0) ? "μπάλα" : "σκάκι",
]);

test("no view, menu or dialog has a word from outside the catalogue", async () => {
  const { page, english, look, click, press, clickEach, choose, open } = await tour();
  const dismiss = () => page.keyboard.press("Escape");
  await dropFile(page, "τάξη", SURVEY);
  await page.getByText("τάξη").first().waitFor();
  await look();
  await expectTidy(page);

  for (const menu of [["Table:"], ["Lessons"], ["Your turn"], ["Settings", "About"], ["Share", "Worksheet"]]) {
    for (const name of menu) await press(name);
    await dismiss();
  }
  await open("Why this split?");
  for (const term of await page.locator(".term:visible").all()) await term.focus().then(look);
  await clickEach(page.getByRole("tabpanel").getByRole("option"));
  await press("Show each child");
  for (const step of ["Start", "Next", "Next"]) await press(step);
  await open("Test");
  await open("Compare");

  for (const target of ["2", "4"]) {
    await choose("Target", target);
    await open("Predict");
    for (const place of ["Grow", "Test"]) {
      await open(place);
      await clickEach(page.getByRole("main").getByRole("tab"));
    }
  }
  await open("Folds");
  for (const way of ["share", "rows", "file", "none", "folds"]) await choose("Test on", way);
  await page.getByLabel(madeUp("Number of folds")).fill("1");
  await page.keyboard.press("Enter");
  await page.locator(".notice").waitFor();
  await look();

  await open("Data");
  await clickEach(page.locator(".data-name button"));
  await choose("Column", "0");
  for (const dialog of ["Choose columns", "Cut into groups…"]) await press(dialog).then(dismiss);
  await open("Grow");

  await press("Start");
  await press("Your turn");
  await press("Guess the splits");
  await click(page.getByRole("tabpanel").getByRole("option").first());
  await press("Guess this");
  await press("Your turn");
  await press("Build it myself");
  await click(page.getByRole("tabpanel").getByRole("option").first());
  await press("Split here");
  await press("Present");
  await press("Show");
  expect([...english]).toEqual([]);
});

test("nor has a lesson", async () => {
  const { page, english, click, press, look } = await tour("playtennis");
  await page.getByRole("button", { name: madeUp("Lessons") }).click();
  await page.locator(".menu-item").nth(1).click();
  await page.locator(".lesson").waitFor();
  await look();
  for (let question = 0; question < 6; question++) {
    await click(page.locator(".lesson-answer").first());
    await press("Go on");
  }
  await press("Try it myself");
  expect([...english]).toEqual([]);
});
