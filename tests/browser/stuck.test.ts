import { expect, test } from "vitest";
import { button, nodeTexts, openSettled, settle } from "./page.ts";

test("a worker that does not answer a cancel is replaced", async () => {
  const page = await openSettled();
  const [tree, [stuck]] = [await nodeTexts(page), page.workers()];
  await stuck?.evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  await page.getByLabel("Criterion", { exact: true }).selectOption("error");
  await button(page, "Cancel").first().click();
  expect(await nodeTexts(page)).toEqual(tree);

  await page.getByLabel("Criterion", { exact: true }).selectOption("entropy");
  await expect.poll(async () => (await nodeTexts(page))[0]).toMatch(/entropy/i);
  await settle(page);
  expect(await page.getByRole("alert").count()).toBe(0);
});
