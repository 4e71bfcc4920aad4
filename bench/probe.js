// Opens the built page in Chromium, and times it from an input to the frame that shows the last change.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib/system.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{ watched: string, input: number, painted: number, longestTask: number }} Probe
 * @typedef {Window & typeof globalThis & { probe: Probe }} Probed
 */

export const TREE = "[role=tree]";

/** Runs in the page before its own script. */
function install() {
  const probe = { watched: "[role=tree]", input: 0, painted: 0, longestTask: 0 };
  Object.assign(window, { probe });
  for (const type of ["click", "keydown", "change", "pointermove"]) {
    addEventListener(type, (event) => Object.assign(probe, { input: event.timeStamp }), true);
  }
  // A message posted in an animation frame arrives just after that frame is painted.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => Object.assign(probe, { painted: performance.now() });
  /** @param {MutationRecord} change */
  const counts = ({ target, attributeName, addedNodes }) =>
    attributeName !== "aria-busy" &&
    ((target instanceof Element ? target : target.parentElement)?.closest(probe.watched) ||
      [...addedNodes].some((node) => node instanceof Element && node.querySelector(probe.watched)));
  new MutationObserver((changes) => {
    if (changes.some(counts)) requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  new PerformanceObserver((tasks) => {
    probe.longestTask = Math.max(probe.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** @param {Page} page */
export async function settle(page) {
  await page.waitForTimeout(100);
  await page.waitForSelector('main[aria-busy="false"]');
  await page.waitForTimeout(100);
  return page.evaluate(() => /** @type {Probed} */ (window).probe);
}

/** @param {import("playwright-core").Browser} browser */
export async function open(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(60_000);
  await page.addInitScript(install);
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  await page.waitForSelector("[role=treeitem]");
  return { page, firstPaint: (await settle(page)).painted };
}

/** Milliseconds until `watched` has stopped changing, and the longest task over 50 ms meanwhile.
 * @param {Page} page @param {() => Promise<unknown>} act @param {string} [watched] */
export async function time(page, act, watched = "main") {
  await page.evaluate((watched) => {
    Object.assign(/** @type {Probed} */ (window).probe, { watched, painted: Number.NaN, longestTask: 0 });
  }, watched);
  await act();
  const { input, painted, longestTask } = await settle(page);
  return { ms: painted - input, longestTask };
}

/** @param {(turn: number) => Promise<{ ms: number }>} measure */
export async function median(measure, turns = 5) {
  const times = [];
  for (let turn = 0; turn < turns; turn++) times.push((await measure(turn)).ms);
  return times.sort((a, b) => a - b)[turns >> 1] ?? Number.NaN;
}
