// The page in Chromium: from an input to the painted result.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { cache, root } from "../scripts/lib/system.js";
import { chromium as findChromium } from "../scripts/lib/tools.js";
import { figure, markdown } from "./measure.js";
import { papaParseMs } from "./pipeline.js";
import { median, open, settle, TREE, time } from "./probe.js";
import { generated } from "./workloads.js";

/** @typedef {import("playwright-core").Page} Page @typedef {import("playwright-core").Browser} Browser */

/** Fresh pages on which the gestures are timed. */
const ROUNDS = 3;
/** A forest's members differ threefold in size, so a few steps say little. */
const MEMBERS = 21;

/** @typedef {[ms: number, goal?: number]} Timed */

/** @param {number} value @param {number} [goal] @param {string} [unit] */
const within = (value, goal = Infinity, unit = "") => `${figure(value)}${unit}${value <= goal ? "" : " **missed**"}`;
/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
/** @param {Page} page @param {string} name */
const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
/** @param {Page} page @param {string} file */
const pick = (page, file) => page.locator("input[type=file]").first().setInputFiles(file);

/** @param {Page} page @param {number | ""} depth */
async function setDepth(page, depth) {
  await page.getByLabel("Depth", { exact: true }).fill(String(depth));
  await page.keyboard.press("Enter");
}

/** @param {Browser} browser @param {string} file @param {number | ""} depth */
async function pageWith(browser, file, depth) {
  const { page } = await open(browser);
  await time(page, () => pick(page, file));
  await time(page, () => setDepth(page, depth));
  return page;
}

/** In a new tree, with no pause between pointing and clicking, so nothing is fetched ahead. @param {Page} page */
async function clickUnseen(page) {
  /** @param {string} watched @param {number} first */
  const clicks = (watched, first) =>
    median((turn) =>
      time(
        page,
        () =>
          page
            .getByRole("treeitem")
            .nth(first + turn)
            .click(),
        watched,
      ),
    );
  await time(page, () => setDepth(page, 3));
  const times = { inTree: await clicks(TREE, 1), inFull: await clicks("main", 6) };
  await time(page, () => setDepth(page, 5));
  await time(page, () => press(page, "Start"));
  await time(page, () => press(page, "Next"));
  return times;
}

/** What must feel instant. @param {Page} page @param {number} goal @returns {Promise<Record<string, Timed>>} */
async function gestures(page, goal) {
  /** @param {string} watched */
  const stepAndClick = async (watched) => {
    await time(page, () => press(page, "Start"));
    const step = await median(() => time(page, () => press(page, "Next"), watched));
    const node = (/** @type {number} */ turn) => page.getByRole("treeitem").nth(turn % 2);
    return { step, click: await median((turn) => time(page, () => node(turn).click(), watched)) };
  };
  await time(page, () => tab(page, "Why this split?"));
  const [inTree, inFull] = [await stepAndClick(TREE), await stepAndClick("main")];
  const slider = await page.getByRole("tabpanel").getByRole("slider").boundingBox();
  if (!slider) throw new Error("The node shows no sweep.");
  /** @param {number} turn */
  const move = (turn) => page.mouse.move(slider.x + slider.width * (0.3 + 0.08 * turn), slider.y + 30);
  await move(-1);
  await time(page, () => page.mouse.down());
  const drag = await median((turn) => time(page, () => move(turn)));
  await page.mouse.up();
  const higher = await median((turn) => time(page, () => setDepth(page, 11 + turn), TREE));
  const lower = await median((turn) => time(page, () => setDepth(page, 9 - turn), TREE));
  const unseen = await clickUnseen(page);
  return {
    "A step": [inTree.step, goal],
    "A step, until its explanation is complete": [inFull.step, goal],
    "A click on a node": [inTree.click, goal],
    "A click, until its explanation is complete": [inFull.click, goal],
    "A click on a node not explained before": [unseen.inTree, goal],
    "The same, until its explanation is complete": [unseen.inFull, goal === 100 ? goal : undefined],
    "A drag of the threshold": [drag, goal],
    "A higher depth": [higher],
    "A lower depth": [lower, goal === 100 ? goal : undefined],
  };
}

/** Each is timed once, at depth 5. @param {Page} page @param {string} file @returns {Promise<Record<string, string>>} */
async function features(page, file) {
  /** @param {() => Promise<unknown>} act @param {string} [watched] */
  const once = async (act, watched) => figure((await time(page, act, watched)).ms);
  /** @param {() => Promise<unknown>} act @param {string} [keepAs] */
  const download = async (act, keepAs) => {
    const start = performance.now();
    const [saved] = await Promise.all([page.waitForEvent("download"), act()]);
    const ms = performance.now() - start;
    if (keepAs) await saved.saveAs(keepAs);
    await page.keyboard.press("Escape");
    await settle(page);
    return figure(ms);
  };
  /** @type {Record<string, string>} */
  const times = {
    "Another criterion: the tree": await once(
      () => page.getByLabel("Criterion", { exact: true }).selectOption("entropy"),
      TREE,
    ),
  };
  await once(() => tab(page, "Rows"));
  times["The map"] = await once(() => tab(page, "Map"));
  await once(() => tab(page, "Test"));
  times["The depth curve"] = await once(() => tab(page, "Is deeper better?"));
  times.Mistakes = await once(() => tab(page, "Mistakes"));
  times["The ROC curve"] = await once(() => tab(page, "ROC curve"));
  times["The pruning path"] = await once(() => tab(page, "Prune"));
  await once(() => tab(page, "Is deeper better?"));
  times["Tuning the depth"] = await once(() => press(page, "Choose it without the test rows"));
  await once(() => press(page, "Undo"));
  await once(() => tab(page, "Predict"));
  times["Predicting the file"] = await once(() => page.locator(".predict-file [type=file]").setInputFiles(file));
  await once(() => tab(page, "Grow"));
  await once(() => tab(page, "Why this split?"));
  await once(() => page.getByRole("tabpanel").getByRole("option").nth(1).click());
  times["A split by hand, regrown"] = await once(() => press(page, "Use this one"), TREE);
  await once(() => tab(page, "Predict"));
  for (const name of ["Tree as SVG", "Tree as PNG", "Rules", "Python", "SQL", "Graphviz DOT", "Model"]) {
    if (name.startsWith("Tree")) await press(page, "Share");
    times[`Export: ${name}`] = await download(() => press(page, name));
  }
  await once(() => tab(page, "Grow"));
  const saved = join(cache, "bench/saved.html");
  await press(page, "Share");
  times["Saving as a page"] = await download(() => press(page, "Save as a page"), saved);
  await page.goto(pathToFileURL(saved).href);
  await page.waitForSelector("[role=treeitem]");
  times["Opening that page"] = figure((await settle(page)).painted);
  times["A forest of 10, with its folds"] = await once(async () => {
    await page.getByLabel("Model", { exact: true }).selectOption("forest");
    await page.getByLabel("Trees", { exact: true }).fill("10");
  });
  times["A change of language"] = await once(() => page.locator(".language-menu select").selectOption("de"));
  return times;
}

/** @param {Browser} browser @param {string} file @param {number} slowdown @param {number} goal */
async function table(browser, file, slowdown, goal) {
  /** @type {Record<string, Timed>[]} */
  const rounds = [];
  let others = {};
  while (rounds.length < ROUNDS) {
    const page = await pageWith(browser, file, 10);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    rounds.push(await gestures(page, goal));
    if (rounds.length === ROUNDS) others = await features(page, file);
    await page.close();
  }
  /** @param {string} name */
  const middle = (name) => rounds.map((round) => round[name]?.[0] ?? Number.NaN).sort((a, b) => a - b)[ROUNDS >> 1];
  const cells = Object.entries(rounds[0] ?? {}).map(([name, [, goal]]) => [
    name,
    within(middle(name) ?? Number.NaN, goal),
  ]);
  return /** @type {Record<string, string>} */ ({ ...Object.fromEntries(cells), ...others });
}

/** @param {Page} page @param {() => Promise<unknown>} act */
async function longestTask(page, act) {
  const { longestTask } = await time(page, async () => {
    for (let turn = 0; turn < 30; turn++) await act();
  });
  return longestTask ? within(longestTask, 50, " ms") : "none over 50 ms";
}

/** @param {Browser} browser */
async function cellEdits(browser) {
  const page = await pageWith(browser, generated("numbers"), 3);
  await time(page, () => tab(page, "Data"));
  const ms = await median(async (turn) => {
    await page
      .locator('tr[aria-rowindex="2"] td')
      .nth(turn % 3)
      .click();
    await page.keyboard.type(`0.${turn + 1}`);
    const timed = await time(page, () => page.keyboard.press("Enter"));
    await page.keyboard.press("Escape");
    return timed;
  });
  await page.close();
  return ms;
}

/** @param {Browser} browser */
async function bigThings(browser) {
  const tree = await pageWith(browser, generated("numbers"), "");
  const stepping = await longestTask(tree, () => press(tree, "Back"));
  let x = 700;
  await tree.mouse.move(x, 300);
  await tree.mouse.down();
  const panning = await longestTask(tree, () => {
    x -= 20;
    return tree.mouse.move(x, 300);
  });
  await tree.close();
  const edits = await cellEdits(browser);
  const data = await pageWith(browser, generated("million"), 3);
  await time(data, () => tab(data, "Data"));
  await data.locator(".data-grid").hover();
  const scrolling = await longestTask(data, () => data.mouse.wheel(0, 900));
  await data.close();
  return [
    ["Longest task, stepping a tree of over 20,000 nodes", stepping, "≤ 50 ms"],
    ["Longest task, panning it", panning, "≤ 50 ms"],
    ["Editing a cell of 100,000 × 20, until the new tree shows", within(edits, 200, " ms"), "≤ 200 ms"],
    ["Longest task, scrolling 1,000,000 rows", scrolling, "≤ 50 ms"],
  ];
}

/** On the penguins, which the page opens with. @param {Browser} browser */
export async function ensembles(browser) {
  const rows = [];
  for (const model of ["bagging", "forest", "adaboost", "boosting"]) {
    const whole = await median(async () => {
      const { page } = await open(browser);
      // The number of trees outlasts the model, so all hundred grow in one go.
      /** @param {string} name */
      const choose = (name) => time(page, () => page.getByLabel("Model", { exact: true }).selectOption(name));
      await choose(model === "bagging" ? "forest" : "bagging");
      await time(page, () => page.getByLabel("Trees", { exact: true }).fill("100"));
      return choose(model).finally(() => page.close());
    });
    const { page } = await open(browser);
    await time(page, () => page.getByLabel("Model", { exact: true }).selectOption(model));
    await time(page, () => page.getByLabel("Trees", { exact: true }).fill("100"));
    await time(page, () => page.getByLabel("Step", { exact: true }).fill("50"));
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const step = await median(() => time(page, () => press(page, "Next")), MEMBERS);
    const inTree = await median(() => time(page, () => press(page, "Next"), TREE), MEMBERS);
    await page.close();
    rows.push([model, within(whole, 300), within(inTree, 50), within(step, 50)]);
  }
  return markdown(
    [
      "Milliseconds, on the penguins",
      "100 trees with five folds (≤ 300)",
      "A step, slowed 4×: its tree (≤ 50)",
      "And its panels (≤ 50)",
    ],
    rows,
  );
}

export async function page() {
  const [large, small] = [generated("numbers"), join(cache, "bench/thousand.csv")];
  writeFileSync(small, readFileSync(large, "utf8").split("\n", 1001).join("\n"));
  const browser = await chromium.launch({ executablePath: await findChromium(), args: ["--disable-gpu"] });
  try {
    /** @type {number[]} */
    const firstPaints = [];
    const drop = await median(async () => {
      const { page, firstPaint } = await open(browser);
      firstPaints.push(firstPaint);
      return time(page, () => pick(page, large), TREE).finally(() => page.close());
    });
    const [half, size] = [papaParseMs(large) / 2, gzipSync(readFileSync(join(root, "dist/index.html"))).length];
    const whole = [
      ["`dist/index.html`, gzipped", within(size / 1000, 1400, " KB"), "≤ 1,400 KB"],
      [
        "From opening the page to its first tree",
        `${figure(await median(async (turn) => ({ ms: firstPaints[turn] ?? 0 })))} ms`,
        "",
      ],
      ["From picking 100,000 × 20 to its tree", within(drop, half, " ms"), `≤ ${figure(half)} ms, half of PapaParse`],
      ...(await bigThings(browser)),
    ];
    const [slow, fast] = [await table(browser, small, 4, 50), await table(browser, large, 1, 100)];
    const rows = Object.entries(slow).map(([name, cell]) => [name, cell, fast[name] ?? ""]);
    return [
      markdown([`Chromium ${browser.version().split(".")[0]}`, "Measured", "Goal"], whole),
      markdown(["Milliseconds", "1,000 × 20, slowed 4×", "100,000 × 20"], rows),
      await ensembles(browser),
    ].join("\n\n");
  } finally {
    await browser.close();
  }
}
