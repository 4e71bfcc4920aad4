// How long the engine keeps its worker from other requests.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { cache } from "../scripts/lib/system.js";
import { figure, markdown, peers, script } from "./measure.js";
import { generated, ofEveryKind } from "./workloads.js";

/** @typedef {import("./requests.js").Times} Times */

const GOAL_MS = 100;

/** The total, the longest slice, and the requests that miss the goal. @param {Times[string]} requests */
function summary(requests) {
  const longestFirst = Object.entries(requests).sort(([, a], [, b]) => b.longest - a.longest);
  const longest = longestFirst[0]?.[1].longest ?? 0;
  return {
    cells: [
      figure(longestFirst.reduce((sum, [, { total }]) => sum + total, 0)),
      `${figure(longest)}${longest > GOAL_MS ? " **missed**" : ""}`,
    ],
    over: longestFirst.flatMap(([kind, { longest }]) => (longest > GOAL_MS ? `\`${kind}\` ${figure(longest)}` : [])),
  };
}

export async function slices() {
  /** @type {Times[]} */
  const tables = [];
  for (const { id } of ofEveryKind) {
    const workbook = join(cache, `bench/${id}-merged.xlsx`);
    if (!existsSync(workbook)) await peers("workbook", generated(id), workbook);
    tables.push(script("requests.js", generated(id), workbook));
  }
  const rows = Object.keys(tables[0] ?? {}).map((job) => {
    const summaries = tables.map((times) => summary(times[job] ?? {}));
    return [job, ...summaries.flatMap(({ cells }) => cells), summaries.at(-1)?.over.join(", ") ?? ""];
  });
  const header = ofEveryKind.flatMap(({ title }) => [`${title}: in all`, "longest slice"]);
  return markdown(["Milliseconds", ...header, `Over ${GOAL_MS} ms there`], rows);
}
