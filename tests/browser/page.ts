// What tests do on the page, and what they read from it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { openPage, pageUrl } from "./harness.ts";

/** Waits for an element. Playwright's own wait looks ever less often, down to twice a second. */
export function until(page: Page, selector: string): Promise<void> {
  return page.evaluate(async (selector) => {
    do await new Promise((next) => setTimeout(next, 10));
    while (!document.querySelector(selector));
  }, selector);
}

/** Waits until every answer has come and nothing moves. */
export const settle = (page: Page) => until(page, 'main[aria-busy="false"]');

/** Opens the page with its first tree grown. Motion is off, unless the options turn it on. */
export async function openSettled(options: BrowserContextOptions = {}): Promise<Page> {
  const page = await openPage(pageUrl, { reducedMotion: "reduce", ...options });
  await until(page, "[role=treeitem]");
  await settle(page);
  return page;
}

export const nodes = (page: Page) => page.getByRole("treeitem");

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function press(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await settle(page);
}

export async function choose(page: Page, label: string, value: string | { label: string }): Promise<void> {
  await page.getByLabel(label, { exact: true }).selectOption(value);
  await settle(page);
}

export async function enter(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
  await settle(page);
}

/** The views that have tabs of their own, by place. */
const TABS = {
  Grow: ["Map", "Why this split?", "Rows", "Importance"],
  Test: ["Folds", "Is deeper better?", "Mistakes", "Prune", "Tune", "Compare"],
};

/** An ensemble has one of these too. */
const MEMBER_TABS = ["Draws", "Weights", "Residuals"];

export const EVERY_VIEW = ["Data", "Predict", ...TABS.Test, ...TABS.Grow];

/** Opens a place, or a view in its place. The clicks are dispatched, since there are many and a tab never moves. */
export async function openTab(page: Page, name: string): Promise<void> {
  const places = Object.entries(TABS).flatMap(([place, tabs]) => (tabs.includes(name) ? place : []));
  if (MEMBER_TABS.includes(name)) places.push("Grow");
  for (const tab of [...places, name]) await page.getByRole("tab", { name: tab, exact: true }).dispatchEvent("click");
  await settle(page);
}

/** Does something in Test, and goes back to the place that was open. */
export async function inTest(page: Page, act: () => Promise<unknown>): Promise<void> {
  const place = await page.locator("header [role=tab][aria-selected=true]").innerText();
  await openTab(page, "Test");
  await act();
  await openTab(page, place);
}

export const testOn = (page: Page, way: string) => inTest(page, () => choose(page, "Test on", way));

export async function chooseSetting(page: Page, label: string, value: string): Promise<void> {
  await press(page, "Settings");
  await choose(page, label, value);
  await page.keyboard.press("Escape");
}

export async function fromMenu(page: Page, menu: string, item: string | RegExp): Promise<void> {
  await button(page, menu).click();
  await page.locator(".menu-item", { hasText: item }).first().click();
  await settle(page);
}

export const startGuessing = (page: Page) => fromMenu(page, "Your turn", "Guess the splits");

export const startBuilding = (page: Page) => fromMenu(page, "Your turn", "Build it myself");

export async function openWhy(options: BrowserContextOptions = {}): Promise<Page> {
  const page = await openSettled(options);
  await openTab(page, "Why this split?");
  return page;
}

export async function openSample(page: Page, title: string): Promise<void> {
  await page.locator(".table-name").click();
  await page.locator(".menu-item", { hasText: new RegExp(`^${title}`) }).click();
  await settle(page);
}

/** What each drawn node says, depth first, with its lines joined by spaces. */
export async function nodeTexts(page: Page): Promise<string[]> {
  const texts = await nodes(page).locator("> title").allTextContents();
  return texts.map((text) => text.replaceAll("\n", " "));
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  // Every rule runs, but only what fails is described.
  const violations = await page.evaluate(async () => {
    const results = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
    return results.violations;
  });
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))).toEqual([]);
}

/** No node or branch label lies over another, and no text leaves its box. */
export async function expectTidy(page: Page): Promise<void> {
  const faults = await page.locator("[role=tree] :is(.node, .answer)").evaluateAll((groups) => {
    const boxes = groups.map((group) => (group.querySelector("rect") as Element).getBoundingClientRect());
    return groups.flatMap((group, index) => {
      const box = boxes[index] as DOMRect;
      const covers = (other: DOMRect) =>
        box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
      const sticksOut = (text: Element) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        return Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 1;
      };
      return [
        ...(boxes.slice(0, index).some(covers) ? [`overlaps: ${group.textContent}`] : []),
        ...[...group.querySelectorAll("text")].filter(sticksOut).map((text) => `sticks out: ${text.textContent}`),
      ];
    });
  });
  expect(faults).toEqual([]);
}

/** Numbers from 0 to 1 that are the same on every run. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function csv(header: string, rows: number, row: (index: number) => unknown[]): string {
  return [header, ...Array.from({ length: rows }, (_, index) => row(index).join())].join("\n");
}

/** Each text or attribute that shows a value that went wrong on its way to the screen. */
export function brokenValues(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const broken = /\b(NaN|undefined|Infinity|inf|null)\b|\[object |∞%|could not be (drawn|worked out)/;
    // "null" is German for zero.
    const withoutWords = (text: string) =>
      document.documentElement.lang === "de" ? text.replaceAll(" null", "") : text;
    const app = document.getElementById("app") as HTMLElement;
    return [...app.querySelectorAll(":not(pre, pre *, textarea)")].flatMap((element) => {
      const texts = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
      const values = [...element.attributes].map(({ name, value }) => `${name}=${value}`);
      const faults = [...texts, ...values].filter((text) => broken.test(withoutWords(text)));
      return faults.map(
        (text) => `<${element.tagName} class="${element.getAttribute("class")}">: ${text.slice(0, 200)}`,
      );
    });
  });
}

/** Every text that is shown or read aloud, but for licences, code, addresses and the names of languages. */
export const textsOn = (page: Page) =>
  page.evaluate(() => {
    const worded = ["title", "placeholder", "alt", "aria-label", "aria-description", "aria-valuetext"];
    const elements = document.querySelectorAll(
      "#app :not(style, pre, code, textarea, .language-menu :is(span, option), .credits details details *)",
    );
    return [...elements].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...worded.flatMap((name) => element.getAttribute(name) ?? []),
      ...["::before", "::after"].flatMap((part) => getComputedStyle(element, part).content.match(/".*"/) ?? []),
    ]);
  });
