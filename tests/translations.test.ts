import languages from "virtual:languages";
import { afterEach, describe, expect, test } from "vitest";
import { closestLanguage } from "../locales/closest.ts";
import { packTranslation, unpackTranslation } from "../locales/packing.ts";
import { exact, list, message, say, speak, t } from "../locales/say.ts";
import { entriesIn, fluentOf, fluentOfPage } from "../scripts/lib/locales.js";
import { messageFaults } from "../scripts/lib/translation/messages.js";
import { sampleFaults } from "../scripts/lib/translation/samples.js";
import { samples } from "../www/samples/index.ts";
import { tableOfSample } from "../www/state/sampleTables.ts";
import { espalier, expectRefusal, run, sample, train } from "./cli/command.ts";
import { ask, loadTable } from "./engine.ts";

afterEach(() => speak(fluentOf("en")));

/** All about a sample's trees but their words. Ties between classes and between categories are common in them. */
async function treesOf(language: string, { id, target, countColumn }: (typeof samples)[number]) {
  const { blob = new Blob(), labelOrders = [] } = tableOfSample({ kind: "sample", id, language }) ?? {};
  loadTable(new Uint8Array(await blob.arrayBuffer()), 0, { labelOrders, countColumn });
  const { columns, notes } = ask({ kind: "table", spec: { file: 0, roles: { target } } });
  const trees = ["cart", "id3"].map((recipe) => {
    const spec = { file: 0, roles: { target }, settings: { recipe, options: { "max-depth": "3" } } };
    const { outline, cards } = ask({ kind: "tree", spec });
    const scores = ask({ kind: "scores", spec, curves: false })?.folds.map(({ score }) => score.value);
    return [outline.parent, cards.map(({ counts, tone, impurity }) => [counts, tone, impurity]), scores];
  });
  return { columns: columns.map(({ kind, used }) => [kind, used]), notes: notes.length, trees };
}

const inEnglish = new Map<string, unknown>();

describe.each(languages.slice(1).map(({ tag }) => tag))("%s", (tag) => {
  test("has every message, with the same arguments, tags and cases, in the words of its glossary", () => {
    const faults = [...messageFaults(tag), ...sampleFaults(tag)];
    expect(faults.map(({ file, what, why }) => `${file}, ${what}: ${why}`)).toEqual([]);
  });

  test("comes out of the page's pack as it went in", () => {
    const [english, own] = [fluentOfPage(), new Map(entriesIn(fluentOf(tag)))];
    const unpacked = new Map(entriesIn(unpackTranslation(packTranslation(own, english), english)));
    const carried = new Map(entriesIn(english));
    expect(unpacked).toEqual(new Map([...own].filter(([id]) => carried.has(id) || id.startsWith("-"))));
  });

  test("has samples that give the same trees and scores", async () => {
    for (const one of samples) {
      if (!inEnglish.has(one.id)) inEnglish.set(one.id, await treesOf("en", one));
      expect(await treesOf(tag, one), one.id).toEqual(inEnglish.get(one.id));
    }
  });
});

test("numbers, lists, dates, quotes and plurals follow the locale", () => {
  speak(fluentOf("en"), fluentOf("de"));
  expect([1, 100_000].map((count) => t("rows", { count }))).toEqual(["1 Zeile", "100.000 Zeilen"]);
  expect(t("percent", { number: exact("96.5") })).toBe("96,5\u00a0%");
  expect(say(list("or", ["a", "b", message("quoted", { text: "c" })]))).toBe("a, b oder „c“");
  expect([list("commas", ["a", "b", "c"]), list("commas", [exact(1.5), exact(2)])].map(say)).toEqual([
    "a, b, c",
    "1,5; 2",
  ]);
  expect(say({ seconds: 86_400 * 70, style: "date" })).toBe("12. März 1970");
  expect(["Leer", "blank"].map((text) => t("category", { text }))).toEqual(["„Leer“", "blank"]);
});

test("a message that a language lacks, or has wrong, is said in English", () => {
  speak(fluentOf("en"), "locale = de-DE\nshare = Teilen\nleaves = { $zahl } Blätter");
  expect([t("share"), t("ui-close"), t("leaves", { count: 1 })]).toEqual(["Teilen", "Close", "1 leaf"]);
});

test("a language is found with any region", () => {
  const closest = (...wanted: string[]) => closestLanguage(wanted, ["en", "de", "pt-BR", "pt-PT"]);
  const found = [closest("de-AT"), closest("ja", "pt"), closest("pt_pt"), closest("en-US", "de"), closest("", "dea")];
  expect(found).toEqual(["de", "pt-BR", "pt-PT", "en", undefined]);
});

test("the command's sentences follow --language, and its JSON, models and code do not", () => {
  const [iris, german] = [sample("iris"), ["--language", "de"]];
  expect(espalier("train", iris, ...german)).toMatch(/petal length \(cm\) ≤ 2,45: 50 Zeilen/);
  expect(espalier("train", iris, "--export", "rules", ...german)).toMatch(/^WENN /);
  expect(espalier("inspect", "--help", "--language=de-CH")).toMatch(/^Aufruf: /);
  expect(run(["train", "no such file", ...german]).stderr).toMatch(/lässt sich nicht lesen/);
  expectRefusal(["train", iris, "--language", "xx"], 2, /--language takes en, de/);

  expect({ ...train(iris, ...german), timings: 0 }).toEqual({ ...train(iris), timings: 0 });
  for (const format of ["model", "python", "sql"]) {
    const code = (...more: string[]) => espalier("train", iris, "--export", format, ...more).replace(/(#|--) .*/g, "");
    expect(code(...german), format).toBe(code());
  }
});
