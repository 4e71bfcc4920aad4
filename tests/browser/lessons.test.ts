import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { t } from "../../locales/say.ts";
import { lessons } from "../../www/views/lessons/content/index.ts";
import {
  button,
  choose,
  enter,
  expectAccessible,
  nodes,
  nodeTexts,
  openSample,
  openSettled,
  press,
  settle,
  startBuilding,
} from "./page.ts";

const banner = (page: Page) => page.getByRole("region", { name: "Lesson", exact: true });

async function startLesson(page: Page, title: string): Promise<void> {
  await button(page, "Lessons").click();
  await page.locator(".menu-item", { hasText: title }).click();
  await banner(page).getByText(`${title} · 1 of`).waitFor();
  await settle(page);
}

/** Every word on the page but the lesson's own. */
const evidence = (page: Page) =>
  page.locator("main").evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const texts = [...main.querySelectorAll("input")].map(({ value }) => value);
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement?.closest(".lesson, option"))
        texts.push(walker.currentNode.textContent ?? "");
    }
    return texts
      .join(" ")
      .replace(/\s+/g, " ")
      .replace(/(\d),(\d)/g, "$1$2");
  });

/** The texts that are drawn at the largest size. */
const largestText = (page: Page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll("#app *")].flatMap((element) => {
      const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (!hasWords || !element.checkVisibility({ visibilityProperty: true })) return [];
      const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
      return { text: element.textContent, size: scale * Number.parseFloat(getComputedStyle(element).fontSize) };
    });
    const largest = Math.max(...texts.map(({ size }) => size));
    return texts.filter(({ size }) => size === largest).map(({ text }) => text);
  });

const figuresIn = (text: string) => text.match(/-?\d+(\.\d+)?(%| of \d+| leaves)?/g) ?? [];

/** What shows that each answer is the right one, where its figures alone do not. */
const PROOFS: Record<string, RegExp[]> = {
  dragons: [
    /teeth ≤ 25 sorts these 12 rows best/,
    /length \(m\) ≤ 3 sorts these 7 rows best/,
    /holds 2 rows, and predicts friendly/,
    /12 of 12 right/,
  ],
  "first-tree": [
    /best guess is Yes : 9 of 14/,
    /Outlook \(3 branches\) wins.*Humidity \(2 branches\) 0.788 0.152/,
    /If Outlook is Overcast, then .* Yes \(4 of 4 right\)/,
    /Wind \(2 branches\) wins/,
    /Humidity \(2 branches\) wins/,
    /If Outlook is Sunny, and Humidity is High, then the best guess for PlayTennis is No/,
  ],
  loans: [
    /517 of 1034 right/,
    /grade E or worse sorts these 1034 rows best: the mistakes fall from 517 to 406/,
    /grade D sorts these 825 rows best/,
    /grade A gains nothing for these 645 rows/,
    /50.0% by always guessing/,
  ],
  average: [/7 versicolor.*43 versicolor/, /“≤ 2.45” ends in a leaf, because all its rows are setosa/, /3 leaves/],
  criteria: [
    /hours of study ≤ 4.05 sorts these 300 rows best: entropy/,
    /gains nothing for these 118 rows.*thresholds tie as the best/,
    /hours of study ≤ 2.45 sorts these 118 rows best: Gini.*Every child predicts fail/,
    /≤ 0.05.*240 of 300 right/,
  ],
  greedy: [
    /1 leaf/,
    /x ≤ -0.975 gains nothing.*y ties with x.*47 thresholds tie/,
    /4 leaves/,
    /4 leaves Training : 100 of 100/,
  ],
  numbers: [
    /their mean, 15.04/,
    /hour ≤ 8.625 sorts/,
    /8 leaves.*RMSE 1.43.*temperature/,
    /RMSE 0.00.*RMSE 1.75 on rows/,
  ],
  "holding-out": [
    /pupil id \(24 branches\) wins/,
    /10 of 24 right on rows.*12 of 24 by always guessing/,
    /20 of 24 right.*revised \(2 branches\) wins.*20 of 24 right on rows/,
  ],
  rare: [
    /380 of 400 held-out rows right.*ill 20 0 0.0%/,
    /Sensitivity 75.0% · 15 of 20 ill.*372 of 400/,
    /healthy 333 47 87.6% ill 4 16/,
  ],
  overfitting: [/105 leaves/, /64.0% right on rows/, /3 leaves.*hours of s.*hours of s.*79.7% right on rows/],
  voting: [/the vote of 2 trees/, /97.5% right on rows/, /With every column allowed, y would have won/],
  adaboost: [/0.1000 wrong 0.1667/, /Tree 2 gets 3 rows wrong/, /3 trees Training : 10 of 10/],
  boosting: [/2 trees Training : 2.17/, /25 trees Training : 1.03/, /RMSE 1.49 on rows/],
};

test.each(lessons)("every figure in $id is on the page when it is told", async (lesson) => {
  const page = await openSettled({ viewport: { width: 1366, height: 768 } });
  await startLesson(page, t(lesson.title));
  for (const [index, question] of lesson.questions.entries()) {
    const ask = `${t(question.ask)} ${t(question.lead)}`;
    const [tell, answers] = [t(question.tell), question.answers.map((id) => t(id))];
    const asking = await evidence(page);
    expect(await largestText(page)).toEqual([t(question.ask)]);
    expect(await page.locator(".caption").isVisible()).toBe(false);
    expect(await page.locator(".map-note.of-vote").isVisible()).toBe(false);
    await banner(page).getByRole("button", { name: answers[question.right], exact: true }).dblclick();
    await banner(page).getByText("Right.", { exact: true }).waitFor();
    await settle(page);
    const telling = await evidence(page);
    const isOn = (text: string) => (figure: string) =>
      new RegExp(`(?<![\\d.])${figure.replace(".", "\\.")}(?!\\.?\\d)`).test(text);
    expect(
      figuresIn(ask).filter((figure) => !isOn(`${asking} ${telling}`)(figure)),
      ask,
    ).toEqual([]);
    expect(
      figuresIn(tell).filter((figure) => !isOn(telling)(figure)),
      tell,
    ).toEqual([]);
    expect(telling).toMatch(PROOFS[lesson.id]?.[index] as RegExp);
    expect(await banner(page).textContent()).not.toMatch(/[[\]*|]/);
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    await button(page, "Go on").dblclick();
    await button(page, "Go on").waitFor({ state: "detached" });
    await settle(page);
  }
  await press(page, "Try it myself");
  expect(await banner(page).count()).toBe(0);
});

test("what the lessons say of other trees is true too", async () => {
  const page = await openSettled();
  await openSample(page, "Wine");
  const byGini = (await nodeTexts(page))[0]?.split(".")[0];
  await choose(page, "Criterion", "entropy");
  expect((await nodeTexts(page))[0]?.split(".")[0]).not.toBe(byGini);

  await openSample(page, "Noisy");
  const heldOut = [];
  for (const depth of ["1", "2", "3", "6", "12"]) {
    await enter(page, "Depth", depth);
    heldOut.push(Number((await evidence(page)).match(/([\d.]+)% right on rows/)?.[1]));
  }
  const [first = 0, best = 0, ...deeper] = heldOut;
  expect(first).toBeLessThan(best);
  expect([best, ...deeper]).toEqual([best, ...deeper].sort((a, b) => b - a));
});

test("a lesson asks first, works by keyboard, and gives a hand-built tree back", async () => {
  const page = await openSettled({ colorScheme: "dark" });
  await startBuilding(page);
  await press(page, "Hint");
  await page.getByRole("option", { name: /^body mass \(g\) ≤/ }).click();
  await press(page, "Split here");
  const built = await nodeTexts(page);

  await startLesson(page, "A first tree");
  expect(await button(page, "Return to it").count()).toBe(1);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await banner(page).getByText("Not quite.").waitFor();
  await settle(page);
  await expectAccessible(page);
  await press(page, "Go on");
  await banner(page).getByText("2 of 6").waitFor();
  await settle(page);
  expect(await button(page, "Next").isDisabled()).toBe(true);
  await page.keyboard.press("End");
  await settle(page);
  expect(await nodes(page).count()).toBe(1);
  expect(await evidence(page)).not.toMatch(/0\.247|wins/);
  await page.keyboard.press("PageDown");
  await banner(page).getByText("✓ Outlook").waitFor();
  expect(await banner(page).textContent()).not.toMatch(/Right|Not quite/);
  expect(await banner(page).textContent()).toContain("prints 0.246 and 0.151, because it rounds");

  await button(page, "Lessons").click();
  await page.locator(".menu-item", { hasText: "Return to my work" }).click();
  await expect.poll(() => nodeTexts(page)).toEqual(built);

  await startLesson(page, "Why greedy fails");
  await openSample(page, "Iris");
  expect(await banner(page).count()).toBe(0);
  expect(await evidence(page)).toContain("right on rows it has not seen");
});
