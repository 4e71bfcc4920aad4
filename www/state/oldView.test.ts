import { expect, test } from "vitest";
import { migrateView } from "./oldView.ts";

test.each([
  [{ charts: ["folds"] }, { tab: "why" }],
  [
    { charts: ["folds", "regions"], tab: "why" },
    { place: "grow", tab: "map" },
  ],
  [{ charts: ["regions", "depth"] }, { place: "test", test: "depth", tab: "map" }],
  [{ charts: ["importance"] }, { place: "grow", tab: "importance" }],
  [
    { charts: ["depth"], tab: "rows" },
    { place: "grow", tab: "rows", test: "depth" },
  ],
  [
    { charts: ["folds"], tab: "mistakes" },
    { place: "test", test: "mistakes" },
  ],
  [{ charts: [], tab: "predict" }, { place: "predict" }],
  [
    { charts: ["folds"], tab: "prune", screen: "compare" },
    { place: "test", test: "compare" },
  ],
  [
    { charts: ["folds"], tab: "prune", screen: "data" },
    { place: "data", test: "prune" },
  ],
  [
    { charts: [], lesson: { id: "loans" }, guessing: true },
    { chartHidden: true, hinted: false },
  ],
])("%j opens at %j, and is migrated only once", (old, now) => {
  const migrated = migrateView(old);
  expect(migrated).toMatchObject(now);
  expect(migrateView(migrated)).toEqual(migrated);
});
