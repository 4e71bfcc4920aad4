import { expect, test } from "vitest";
import { button, expectAccessible, nodes, nodeTexts, openSample, openSettled, openWhy, press, settle } from "./page.ts";

test("a clicker drives the projector view through the rivals, the winner and the split", async () => {
  const page = await openSettled({ reducedMotion: "no-preference" });
  await openSample(page, "PlayTennis");
  await press(page, "Present");
  expect(await page.getByLabel("Criterion").count()).toBe(0);
  const click = async (key = "PageDown") => {
    await page.keyboard.press(key);
    await settle(page);
  };
  await click();
  expect(await nodes(page).count()).toBe(1);
  await click();
  expect(await nodes(page).count()).toBe(4);
  await click("PageUp");

  await press(page, "Show");
  await page.getByLabel("in beats").check();
  await click("Escape");
  const rivals = () => page.locator(".present-rivals li").allTextContents();
  await click();
  expect(await rivals()).toHaveLength(4);
  expect((await rivals()).join()).not.toContain("0.247");
  await click();
  expect((await rivals())[0]).toMatch(/Outlook.*0\.247/);
  expect(await nodes(page).count()).toBe(1);
  await click();
  expect(await nodes(page).count()).toBe(4);
  expect(await page.locator(".flow circle").count()).toBe(14);
  await expectAccessible(page);

  await press(page, "Exit");
  expect(await page.getByLabel("Criterion").isVisible()).toBe(true);
  expect(await nodes(page).count()).toBe(4);
});

test("the teacher chooses what shows, down to counts alone", async () => {
  const page = await openSettled();
  await press(page, "Present");
  await press(page, "Start");
  await press(page, "Next");
  const chart = page.getByRole("img", { name: /^Fold/ });
  expect(await chart.count()).toBe(0);
  await button(page, "Show").click();
  await page.getByLabel("The fold chart").check();
  await page.getByLabel("Counts alone").check();
  await settle(page);
  expect(await chart.isVisible()).toBe(true);
  expect(await nodes(page).count()).toBe(3);
  expect([...(await nodeTexts(page)), await page.locator(".caption").textContent()].join()).not.toContain("Gini");
});

test("the side panel is enlarged, and the pointer and the definitions still fall in their places", async () => {
  const page = await openWhy({ viewport: { width: 1366, height: 768 } });
  const boxOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((one) => one.getBoundingClientRect().toJSON());
  const usual = await boxOf(".outcome-score");
  await press(page, "Present");
  await press(page, "Show");
  await page.getByLabel("The side panel").check();
  await page.keyboard.press("Escape");
  await settle(page);
  expect((await boxOf(".outcome-score")).height).toBeGreaterThan(1.3 * usual.height);

  const sweep = await boxOf(".sweep");
  const x = sweep.left + 0.7 * sweep.width;
  await page.mouse.click(x, sweep.top + 40);
  await settle(page);
  expect(Math.abs((await boxOf(".sweep-handle")).left - x)).toBeLessThan(8);

  await page.locator(".side .term").first().hover();
  const [term, tip] = [await boxOf(".side .term"), await boxOf(".tooltip")];
  expect(tip.top - term.bottom).toBeCloseTo(6, 0);
  expect(tip.right).toBeLessThan(1366);
  await expectAccessible(page);
});

test("for someone who asks for less motion, nothing moves or fades", async () => {
  const page = await openSettled();
  await press(page, "Present");
  await press(page, "Show");
  await page.getByLabel("in beats").check();
  await page.getByLabel("The side panel").check();
  await page.keyboard.press("Escape");
  for (const name of ["Start", "Next", "Next", "Next"]) await press(page, name);
  const moving = await page.locator("#app *").evaluateAll((all) =>
    all.flatMap((element) => {
      const { animationDuration, transitionDuration } = getComputedStyle(element);
      return /[1-9]/.test(animationDuration + transitionDuration) ? element.outerHTML.slice(0, 80) : [];
    }),
  );
  expect(moving).toEqual([]);
});

test("a lesson that is taken to the projector keeps the panel that its question speaks of", async () => {
  const page = await openSettled();
  await press(page, "Lessons");
  await page.locator(".menu-item", { hasText: "Where to cut a number" }).click();
  await settle(page);
  await press(page, "Present");
  expect(await page.getByRole("tabpanel", { name: "Map" }).locator(".map-axes").isVisible()).toBe(true);
});
