// Checks that a change of language, there and back, changes no work and no score.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Spec } from "../../../www/engine/types.ts";
import { brokenValues } from "../page.ts";
import type { heldOutScores } from "../scores.ts";
import { comesToRest, turnTo } from "./rest.ts";

declare const window: { lastTree: { request: { spec: Spec } }; heldOutScores: typeof heldOutScores };

const look = (page: Page) =>
  page.evaluate(() => {
    // A translated sample is another file, and the open member is not always the last that was asked for.
    const { file: _file, tree: _tree, ...spec } = window.lastTree.request.spec;
    const figures = window.heldOutScores()["Test scores"]?.replace(/\D/g, "");
    return { spec, figures, member: document.querySelector(".member-strip [aria-selected=true]")?.ariaPosInSet };
  });

/** Says what it did. */
export async function expectSameAfterTranslation(page: Page, random: () => number): Promise<string> {
  const menu = page.locator(".language-menu option:not([value=en])");
  const tags = await menu.evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
  const other = tags[Math.floor(random() * tags.length)];
  if (!other) return "look for the languages";
  const before = await look(page);
  for (const tag of [other, "en"]) {
    await turnTo(page, tag);
    await page.waitForSelector(`html[lang=${tag}]`, { state: "attached" });
    if (!(await comesToRest(page, tag))) continue;
    expect(await look(page), `the work in ${tag}`).toEqual(before);
    expect(await brokenValues(page), tag).toEqual([]);
  }
  return `turn to ${other} and back`;
}
