// Holds a language's words for the samples to their tables.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { wordListsOf } from "../locales.js";
import { root } from "../system.js";

const [file, folder] = ["samples.txt", join(root, "www/samples")];

/** @param {string} language @returns {import("./messages.js").Fault[]} */
export function sampleFaults(language) {
  const lists = wordListsOf(language, file);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".csv"))
    .flatMap((name) => {
      const [id, csv] = [name.replace(".csv", ""), readFileSync(join(folder, name), "utf8").trim()];
      const [header = [], ...rows] = /** @type {string[][]} */ (Papa.parse(csv, { delimiter: "," }).data);
      const groups = [header, ...header.map((_, column) => [...new Set(rows.map((row) => row[column] ?? ""))])];
      const words = [...new Set(groups.flat())].filter((cell) => /[a-z]{2}/i.test(cell));
      const own = lists[id] ?? {};
      const missing = words.filter((word) => !own[word]).map((word) => `${word} =`);
      const twins = groups.flatMap((group) =>
        group.map((cell) => (own[cell] ?? cell).toLowerCase()).filter((cell, at, all) => all.indexOf(cell) < at),
      );
      const over = Object.keys(own).filter((word) => !groups.flat().includes(word));
      const what = `[${id}]`;
      return [
        ...(missing.length > 0 ? [{ file, what, why: "missing", english: [what, ...missing].join("\n") }] : []),
        ...twins.map((word) => ({ file, what, why: `“${word}” stands for two columns, or two values of one` })),
        ...over.map((word) => ({ file, what, why: `the table has no “${word}”` })),
      ];
    });
}
