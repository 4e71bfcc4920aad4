import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import {
  brokenValues,
  choose,
  chooseSetting,
  csv,
  enter,
  expectAccessible,
  nodeTexts,
  openSample,
  openSettled,
  openTab,
  press,
  seeded,
  settle,
  testOn,
} from "./page.ts";

const panel = (page: Page) => page.getByRole("tabpanel");
const slider = (page: Page) => page.getByRole("slider", { name: "Cut-off" });
const counts = async (page: Page) =>
  (await page.locator(".matrix tbody td:not(:last-child)").allInnerTexts()).map(Number);
const leavesFor = async (page: Page, name: string) =>
  (await nodeTexts(page)).filter((text) => text.includes(`predicts ${name}`)).length;

async function openRoc(page: Page): Promise<void> {
  await openTab(page, "Test");
  await openTab(page, "ROC curve");
}

test("the leaves and the matrix follow a cut-off that is dragged or typed, and it lasts until the target changes", async () => {
  const page = await openSettled();
  await openTab(page, "Test");
  expect(await page.getByRole("tab", { name: "ROC curve" }).count()).toBe(0);
  await openSample(page, "Titanic");
  await openTab(page, "Mistakes");
  const usual = await counts(page);
  await openRoc(page);
  expect([await counts(page), await leavesFor(page, "survived")]).toEqual([usual, 3]);
  await expectAccessible(page);

  await slider(page).fill("46");
  await slider(page).press("ArrowLeft");
  await settle(page);
  expect([await slider(page).getAttribute("aria-valuetext"), await leavesFor(page, "survived")]).toEqual(["45.0%", 5]);

  await page.locator(".roc-curve .handle").hover();
  await page.mouse.down();
  await page.mouse.move(1439, 0, { steps: 5 });
  await page.mouse.up();
  await settle(page);
  expect([await counts(page), await leavesFor(page, "survived")]).toEqual([[0, 1490, 0, 711], 8]);
  await page.reload();
  await panel(page).getByText("711 of 711 survived").waitFor();

  await choose(page, "Positive class", { label: "died" });
  expect(await panel(page).innerText()).toContain(`Sensitivity 98.7% · ${usual[0]} of 1490 died`);
  await slider(page).fill("90");
  await choose(page, "Target", { label: "sex" });
  expect(await slider(page).inputValue()).toBe("50");
});

test("Mistakes, the curve and the shuffled columns speak of a whole ensemble", async () => {
  const page = await openSettled();
  const next = seeded(5);
  const row = () => [next(), next()].map((value) => Math.round(value * 1000));
  const rows = csv("signal,luck,answer", 200, () => {
    const [signal = 0, luck] = row();
    return [signal, luck, signal > 500 !== next() < 0.15 ? "yes" : "no"];
  });
  await dropFile(page, "luck.csv", rows);
  await page.getByText("luck.csv").first().waitFor();
  await settle(page);
  await choose(page, "Model", "boosting");
  await openTab(page, "Mistakes");
  const usual = await counts(page);
  await openRoc(page);
  expect(await counts(page)).toEqual(usual);
  expect(await page.locator(".roc-caption").innerText()).toContain("the trees give together");

  await choose(page, "Model", "bagging");
  await openTab(page, "Importance");
  await page.getByLabel("Compare with shuffling").check();
  await settle(page);
  const figures = (await page.locator(".importance .figure").allInnerTexts()).map(Number.parseFloat);
  const [, signalLost = 0, luckGain = 0, luckLost = 0] = figures;
  expect([signalLost > 20, luckGain > 10, Math.abs(luckLost) < 5], String(figures)).toEqual([true, true, true]);
  await expectAccessible(page);
  expect(await brokenValues(page)).toEqual([]);
});

test("Mistakes gives the other measures, and the training rows even where none is held out", async () => {
  const page = await openSettled();
  await openTab(page, "Mistakes");
  await enter(page, "Depth", "");
  expect(await panel(page).innerText()).toMatch(/Log loss \d.*true class had a probability of 0/s);
  await press(page, "Training");
  expect(await panel(page).innerText()).toMatch(/333 of 333 training rows right.*Log loss 0.000/s);
  await page.getByRole("button", { name: "68 Chinstrap predicted as Chinstrap" }).click();
  await page.locator(".mistakes-rows tbody button").first().click();
  await page.locator(".row-outcome").getByText("Chinstrap").first().waitFor();

  await openSample(page, "Diabetes");
  await testOn(page, "none");
  await openTab(page, "Mistakes");
  // As scikit-learn scores its own tree of depth 3 on these rows.
  expect(await panel(page).innerText()).toMatch(/No rows are held out.*MSE 2960.96\s+R² 0.501/s);
});

test("Predict and a predicted file give each class's probability", async () => {
  const page = await openSettled();
  await openSample(page, "Titanic");
  await openTab(page, "Predict");
  await choose(page, "class", "3rd");
  expect(await page.locator(".row-outcome").innerText()).toMatch(/35\sdied.*Probability: died 72.9%, survived 27.1%/s);
  const buffer = Buffer.from(`class,sex,age\n${"3rd,Male,Child\n".repeat(30_000)}`);
  await page.locator(".predict-file [type=file]").setInputFiles({ name: "new.csv", mimeType: "text/csv", buffer });
  await page.getByLabel("probability").check();
  await settle(page);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
  const [header, ...lines] = readFileSync(await saved.path(), "utf8")
    .trim()
    .split("\n");
  expect(header).toBe("class,sex,age,probability died,probability survived,prediction");
  expect([lines.length, ...new Set(lines)]).toEqual([30_000, `3rd,Male,Child,${35 / 48},${13 / 48},died`]);

  await chooseSetting(page, "Class weights", "balanced");
  expect(await page.locator(".row-outcome").innerText()).toContain("Probability, with the class weights:");
});
