// Writes docs/gallery/ from the built page: a picture of each main screen, and a moving one of a tree growing.
// `npm run screenshot -- de` writes them in another language, to target/gallery/de/.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "./lib/build.js";
import { entriesIn, fluentOf } from "./lib/locales.js";
import { main, root } from "./lib/system.js";
import { chromium } from "./lib/tools.js";

/** @typedef {import("playwright-core").Page} Page */

const LANGUAGE = process.argv.slice(2).find((argument) => !argument.startsWith("-")) ?? "en";
const FOLDER = LANGUAGE === "en" ? join(root, "docs/gallery") : join(root, "target/gallery", LANGUAGE);
const MESSAGES = new Map([...entriesIn(fluentOf("en")), ...entriesIn(fluentOf(LANGUAGE))]);
const PROJECTOR = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 780 };
const FILM = { width: 1000, steps: 3, framesPerStep: 10, frameMs: 120, restMs: 1300 };

/** @param {Page} page */
const settle = (page) => page.waitForSelector('main[aria-busy="false"]');

/** The words of a message, given with any one argument: "draw-paint B". @param {string} call */
function words(call) {
  const [id = "", argument = ""] = call.split(" ");
  return (MESSAGES.get(id) ?? id).replace(/\{.*?\}/, argument).trim();
}

/** Clicks the tabs, buttons or menu items that these messages name, in turn. @param {Page} page @param {string[]} calls */
async function press(page, ...calls) {
  for (const name of calls.map(words)) {
    const named = page.getByRole("tab", { name, exact: true }).or(page.getByRole("button", { name, exact: true }));
    await named
      .or(page.locator(".menu-item", { hasText: name }))
      .first()
      .click();
    await settle(page);
  }
}

/** Paints a line through places that are given as shares of the canvas. @param {Page} page @param {[number, number][]} way */
async function paint(page, ...way) {
  const box = await page.locator(".map-paint .edge").boundingBox();
  if (!box) throw new Error("The canvas is not on the page.");
  for (const [index, [across, down]] of way.entries()) {
    await page.mouse.move(box.x + across * box.width, box.y + down * box.height);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await settle(page);
}

/** @param {Page} page @param {string} sample @param {string} model */
async function openSample(page, sample, model) {
  await page.locator(".table-name").click();
  await press(page, sample);
  await page.getByLabel(words("option-ensemble"), { exact: true }).selectOption(model);
  await settle(page);
}

/** How to reach each screen from the first. @type {Record<string, (page: Page) => Promise<unknown>>} */
const SCREENS = {
  grow: async () => {},
  why: (page) => press(page, "steps-start", "steps-next", "steps-next", "view-why", "drawing-look-numbers"),
  data: (page) => press(page, "place-data"),
  test: (page) => press(page, "place-test", "dropping-first"),
  predict: (page) => press(page, "place-predict"),
  lesson: (page) => press(page, "lessons", "lesson-dragons", "lesson-dragons-1b", "lesson-go-on"),
  draw: async (page) => {
    await page.locator(".table-name").click();
    await press(page, "draw");
    await paint(page, [0.1, 0.85], [0.15, 0.2], [0.85, 0.12]);
    await press(page, "draw-paint B");
    await paint(page, [0.42, 0.85], [0.45, 0.42], [0.9, 0.42]);
    await press(page, "draw-paint C");
    await paint(page, [0.7, 0.7], [0.9, 0.7], [0.72, 0.9], [0.9, 0.9]);
  },
  forest: async (page) => {
    await openSample(page, "sample-moons", "forest");
    await page.getByLabel(words("option-max-depth"), { exact: true }).fill("3");
    await settle(page);
    await press(page, "steps-start", ...Array(11).fill("steps-next"));
  },
  adaboost: async (page) => {
    await openSample(page, "sample-ten-points", "adaboost");
    await press(page, "steps-start", "steps-next", "view-weights");
  },
  boosting: async (page) => {
    await openSample(page, "sample-curve", "boosting");
    await press(page, "steps-start", ...Array(7).fill("steps-next"));
  },
  present: (page) => press(page, "present", "steps-start", "steps-next", "steps-next"),
  phone: (page) => press(page, "steps-start", "steps-next"),
};

/** The page's clock is moved by hand, so the film is the same on a slow machine. @param {Page} page */
async function film(page) {
  await page.clock.install();
  await press(page, "steps-start");
  await page.mouse.move(0, 0);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const frames = [{ picture: await page.screenshot(), ms: FILM.restMs }];
  for (let step = 0; step < FILM.steps; step++) {
    await page.getByRole("button", { name: words("steps-next"), exact: true }).dispatchEvent("click");
    for (let frame = 1; frame <= FILM.framesPerStep; frame++) {
      const ms = frame === FILM.framesPerStep ? FILM.restMs : FILM.frameMs;
      await page.clock.runFor(ms);
      frames.push({ picture: await page.screenshot(), ms });
    }
  }
  return frames;
}

await main(async () => {
  await build();
  const { default: sharp } = await import("sharp");
  const browser = await (await import("playwright-core")).chromium.launch({ executablePath: await chromium() });
  /** @param {import("playwright-core").BrowserContextOptions} options */
  const open = async (options) => {
    const page = await browser.newPage({ ...options, locale: LANGUAGE });
    await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
    await page.getByRole("treeitem").first().waitFor();
    await settle(page);
    return page;
  };
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });

  for (const [name, reach] of Object.entries(SCREENS)) {
    const page = await open({ viewport: name === "phone" ? PHONE : PROJECTOR, reducedMotion: "reduce" });
    await reach(page);
    await page.mouse.move(0, 0);
    await sharp(await page.screenshot())
      .png({ palette: true, dither: 0 })
      .toFile(join(FOLDER, `${name}.png`));
    await page.close();
  }

  const frames = await film(await open({ viewport: PROJECTOR }));
  const pictures = await Promise.all(frames.map(({ picture }) => sharp(picture).resize(FILM.width).toBuffer()));
  await sharp(pictures, { join: { animated: true } })
    .gif({ delay: frames.map(({ ms }) => ms), dither: 0, colours: 128, interFrameMaxError: 4 })
    .toFile(join(FOLDER, "growing.gif"));
  await browser.close();
});
