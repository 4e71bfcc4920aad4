import { expect, test } from "vitest";
import { dropFile } from "./harness.ts";
import { choose, csv, enter, openSettled, seeded, settle } from "./page.ts";

/** What the page shows of a forest that is work enough for two, and how many more workers were started for it. */
async function forestWith(cores: number) {
  const page = await openSettled();
  await page.evaluate((value) => void Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  const next = seeded(1);
  const row = () => [next(), next(), "x".repeat(1200), next() < 0.5 ? "yes" : "no"];
  await dropFile(page, "padded.csv", csv("a,b,padding,class", 250, row));
  await page.getByText("padded").first().waitFor();
  await settle(page);
  await choose(page, "Model", "forest");
  let started = 0;
  page.on("worker", () => started++);
  await enter(page, "Trees", "250");
  await expect.poll(() => page.workers().length).toBe(1);
  await settle(page);
  return { started, text: await page.locator("main").innerText() };
}

test("a second worker helps with a large forest, changes nothing, and ends", async () => {
  const [alone, helped] = [await forestWith(1), await forestWith(2)];
  expect([alone.started, helped.started > 0]).toEqual([0, true]);
  expect(helped.text).toBe(alone.text);
});
