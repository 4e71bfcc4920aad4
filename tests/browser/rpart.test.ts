import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import { button, choose, csv, expectAccessible, nodes, openSettled, openTab, press, seeded, settle } from "./page.ts";

/** Age decides most, and height follows it. */
async function openPupils() {
  const [page, next] = [await openSettled(), seeded(5)];
  const pupil = () => {
    const [age, hours] = [6 + Math.floor(12 * next()), Math.floor(10 * next())];
    const passes = age + hours / 2 + 5 * next() > 16;
    return [next() < 0.1 ? "" : age, Math.round(80 + 5 * age + 40 * next()), hours, passes ? "pass" : "fail"];
  };
  await dropFile(page, "pupils.csv", csv("age,height,hours,result", 400, pupil));
  await page.locator(".table-name", { hasText: "pupils" }).waitFor();
  await choose(page, "Recipe", "rpart");
  return page;
}

test("a node lists its surrogates, and a blank in Predict follows one", async () => {
  const page = await openPupils();
  await openTab(page, "Why this split?");
  await nodes(page).first().click();
  await settle(page);
  expect(await page.locator(".surrogates").innerText()).toMatch(/\d+ blanks here.*A row with no age/s);
  expect(await page.locator(".sums").innerText()).toContain("gain over all rows");
  await expectAccessible(page);

  await openTab(page, "Predict");
  await press(page, "Clear");
  expect(await page.locator(".row-path").innerText()).toContain("No surrogate can stand in");
  await page.getByRole("textbox", { name: "height" }).fill("170");
  await page.getByText("age is blank. The surrogate height is 170, so it takes the branch “≥").first().waitFor();
});

test("the cp table prunes to a line, with that line's score, and keeps the way back", async () => {
  const page = await openPupils();
  const pruneTo = (splits: string) =>
    page
      .getByTitle(`Prune to ${splits}`, { exact: true })
      .click()
      .then(() => settle(page));
  const whole = await nodes(page).count();
  await openTab(page, "Prune");
  const lines = await page.locator(".cp-table tbody tr").allInnerTexts();
  await expectAccessible(page);
  await pruneTo("1 split");
  expect(await nodes(page).count()).toBe(3);
  expect(await page.locator(".cp-table tbody tr").allInnerTexts()).toEqual(lines);
  expect(await page.locator(".cp-table .current").innerText()).toContain(
    await page.locator(".folds h2 strong").innerText(),
  );
  await pruneTo(`${(whole - 1) / 2} splits`);
  expect(await nodes(page).count()).toBe(whole);
  await press(page, "Show larger trees");
  expect(await page.locator(".cp-table tbody tr").count()).toBeGreaterThan(lines.length);
  await choose(page, "Recipe", "cart");
  expect(await button(page, "by cost").count()).toBe(1);
});
