// One random thing that a person might do, with a real mouse and keyboard. None waits for the page to answer.
import type { Page } from "playwright-core";
import { dropFile } from "../harness.ts";
import { files, links, notated, savedPages } from "./files.ts";

const KEYS = [
  ..."ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown PageDown PageUp Home End Enter Space".split(" "),
  ..."Escape Escape Tab Shift+Tab Shift+ArrowRight Control+z Control+z Control+y Delete".split(" "),
];
const TEXTS = ["", "0", "1", "2", "2", "3", "4", "5", "7", "20", "0.01", "-1", "1e9", "1e999", "2-5", "1, 3", "<b>é"];
const CELLS = ["", "7", "1,5", "-3", "yes", "Cat", "2024-02-29", "31/12/1999", "7:45", "a; b", "=1+1", "<b>é"];
const SIZES = [
  { width: 1440, height: 900 },
  { width: 1366, height: 768 },
  { width: 1024, height: 700 },
  { width: 800, height: 1000 },
];
const CLICKABLE = "button:enabled, summary, [type=checkbox], [type=radio], [type=range], [role=treeitem], tbody tr";

/** A point on one of the elements that match and that nothing covers. */
function aim(page: Page, selector: string, random: () => number, text = "") {
  return page.evaluate(
    ({ selector, text, dice: [which = 0, across = 0, down = 0] }) => {
      const all = [...document.querySelectorAll(selector)].filter((one) => !text || one.textContent === text);
      for (let tried = 0; tried < all.length; tried++) {
        const element = all[(Math.floor(which * all.length) + tried * 7919) % all.length] as Element;
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width * (0.1 + 0.8 * across), box.y + box.height * (0.1 + 0.8 * down)];
        const top = document.elementFromPoint(x, y);
        if (!element.contains(top) || top?.closest("a")) continue;
        return { x, y, name: (element.ariaLabel ?? element.textContent ?? "").slice(0, 40) };
      }
    },
    { selector, text, dice: [random(), random(), random()] },
  );
}

/** Returns a function that does one action, and says which. */
export function monkeyOn(page: Page, random: () => number): () => Promise<string> {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)] as T;
  let picked = 0;
  page.on("filechooser", (chooser) => {
    const [name, buffer] = files[picked++ % files.length] as [string, Buffer];
    chooser.setFiles({ name, buffer, mimeType: "" }).catch(() => {});
  });

  const click = async (selector: string, text?: string) => {
    const point = await aim(page, selector, random, text);
    if (point) await page.mouse.click(point.x, point.y);
    return point && `click “${point.name}”`;
  };
  const type = async () => {
    const [field, text] = [await click("input[type=number], input[type=text], textarea"), pick(TEXTS)];
    if (!field) return;
    await page.keyboard.press("ControlOrMeta+a");
    await (text ? page.keyboard.type(text) : page.keyboard.press("Delete"));
    await page.keyboard.press(pick(["Enter", "Tab"]));
    return `${field} and type “${text}”`;
  };
  const choose = async (selector: string) => {
    const point = await aim(page, `${selector}:enabled`, random);
    if (!point) return;
    return page.evaluate(
      ({ x, y, share }) => {
        const select = document.elementFromPoint(x, y)?.closest("select");
        const options = [...(select?.options ?? [])].filter(({ disabled }) => !disabled);
        const option = options[Math.floor(share * options.length)];
        if (!select || !option) return;
        option.selected = true;
        select.dispatchEvent(new Event("change", { bubbles: true }));
        return `choose “${option.text}” in ${select.ariaLabel ?? select.id}`;
      },
      { ...point, share: random() },
    );
  };
  const drag = async () => {
    const point = await aim(page, "svg[role], [role=slider], [type=range], [draggable=true]", random);
    if (!point) return;
    await page.mouse.move(point.x, point.y);
    await page.mouse.down();
    await page.mouse.move(point.x + 300 * (random() - 0.5), point.y + 100 * (random() - 0.5), { steps: 3 });
    if (random() < 0.2) await page.keyboard.press(pick(KEYS));
    await page.mouse.up();
    return `drag “${point.name}”`;
  };
  const scroll = async () => {
    const point = await aim(page, "svg[role], [role=tabpanel], .screen, .menu-list", random);
    if (!point) return;
    await page.mouse.move(point.x, point.y);
    await page.mouse.wheel(0, 1500 * (random() - 0.4));
    return `scroll “${point.name}”`;
  };
  const key = async () => {
    const name = pick(KEYS);
    await page.keyboard.press(name);
    return `press ${name}`;
  };
  const drop = async () => {
    const [name, bytes] = pick(pick([files.slice(0, 5), files, notated, notated, savedPages]));
    await dropFile(page, name, bytes);
    return `drop ${name}`;
  };
  const follow = async () => {
    const [name, fragment] = pick(links);
    await page.evaluate((fragment) => void location.assign(fragment), fragment.toString().trim());
    return `follow ${name}`;
  };
  /** Some controls lie too deep for chance alone to reach them often. */
  const openTab = (name: string) => click("[role=tab]", name);
  const editCell = async () => {
    await openTab("Data");
    const [cell, text] = [await click("tr[aria-rowindex] td"), pick(CELLS)];
    if (!cell) return "look for a cell";
    await (text ? page.keyboard.type(`${text}\n`) : page.keyboard.press("Delete"));
    return `${cell} and overwrite it with “${text}”`;
  };
  const tune = async () => {
    for (const name of ["Test", "Tune"]) await openTab(name);
    return (await choose(".tune select")) ?? "look for Tune";
  };
  const resize = async () => {
    const size = pick(SIZES);
    if (await page.evaluate(() => document.fullscreenElement !== null)) return;
    await page.setViewportSize(size);
    return `resize to ${size.width}`;
  };

  const weighted: [number, () => Promise<string | undefined>][] = [
    [20, () => click(CLICKABLE)],
    [14, () => click(`:is([role=tabpanel], .chart, .banner, .screen, dialog) :is(${CLICKABLE})`)],
    [14, () => click(`.menu-list :is(${CLICKABLE})`)],
    [12, () => click("[role=tab]")],
    [5, () => click("svg[role]")],
    [3, () => click(":is([role=tabpanel], .member-strip) [role=option]")],
    [6, () => click(".outcome button")],
    [8, () => choose("select")],
    [3, () => choose(":is([aria-label=Recipe], [aria-label=Model])")],
    [2, tune],
    [4, editCell],
    [2, () => click(`:is(.data-bar, .data-column) :is(${CLICKABLE})`)],
    [1, follow],
    [6, type],
    [10, key],
    [5, drag],
    [2, scroll],
    [3, drop],
    [1, resize],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array.from({ length: weight }, () => action));
  return async () => {
    for (;;) {
      const done = await pick(actions)();
      if (done) return done;
    }
  };
}
