// Random use of the whole page. For a longer run: MONKEY_SEEDS=2,3,4 MONKEY_ACTIONS=2000 npx vitest run monkey
import { expect, test } from "vitest";
import { openPage, pageUrl, takeErrors } from "./harness.ts";
import { monkeyOn } from "./monkey/actions.ts";
import { expectSameAfterTranslation } from "./monkey/languages.ts";
import { expectNothingLost, watchLosses } from "./monkey/losses.ts";
import { expectFreshTree, watchRequests } from "./monkey/oracle.ts";
import { bringToRest, comesToRest, turnTo } from "./monkey/rest.ts";
import { brokenValues, nodes, seeded } from "./page.ts";
import { heldOutScores } from "./scores.ts";
import { bundle } from "./sharing.ts";

const SEEDS = (process.env.MONKEY_SEEDS ?? "1").split(",").map(Number);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 250);
const SETTLES_EVERY = 10;

test.for(SEEDS)("random use with seed %i breaks nothing", { timeout: 180_000 + 1000 * ACTIONS }, async (seed) => {
  const page = await openPage("about:blank", { reducedMotion: seed % 2 ? "reduce" : "no-preference", offline: true });
  await page.addInitScript(watchRequests);
  await page.addInitScript(watchLosses);
  await page.addInitScript(`window.heldOutScores = ${heldOutScores}`);
  // There is work to lose from the start.
  const hand = { decisions: [{ path: [], choice: { kind: "best", column: 2 } }], cuts: [[0, 0]] };
  await page.goto(`${pageUrl}#${bundle({ work: { source: { kind: "sample", id: "penguins" }, hand } })}`);
  await nodes(page).first().waitFor();

  const random = seeded(seed * 7919);
  const act = monkeyOn(page, random);
  const done: string[] = [];
  let compared = 0;
  try {
    for (let count = 1; count <= ACTIONS; count++) {
      done.push(await act());
      expect([...(await brokenValues(page)), ...takeErrors()]).toEqual([]);
      if (count % SETTLES_EVERY > 0) continue;
      // The checks read the page in English.
      await turnTo(page, "en");
      // Work that takes long is left running, for the next actions to interrupt.
      if (!(await comesToRest(page))) continue;
      if (random() < 0.2) done.push(await expectSameAfterTranslation(page, random));
      compared += await expectFreshTree(page);
    }
    await bringToRest(page);
    compared += await expectFreshTree(page);
    await expectNothingLost(page);
  } catch (cause) {
    throw new Error(`${cause}\nAfter ${done.length} actions, the last being:\n${done.slice(-12).join("\n")}`, {
      cause,
    });
  }
  expect(compared).toBeGreaterThan(0);
});
