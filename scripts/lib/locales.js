// The catalogue's files, and the types that let the compiler check each message's id and arguments.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./system.js";

/** All the Fluent files of a language, joined, without their comments. @param {string} language */
export function fluentOf(language) {
  const folder = join(root, "locales", language);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  const texts = files.map((name) => readFileSync(join(folder, name), "utf8"));
  return texts.join("\n").replace(/^(#.*)?\n/gm, "");
}

/** Each message's id, with the names of its arguments. @param {string} fluent @returns {[string, string[]][]} */
export function messagesIn(fluent) {
  return [...fluent.matchAll(/^([a-z][\w-]*) *=(.*(?:\n[ }].*)*)/gm)].map(([, id = "", pattern = ""]) => [
    id,
    [...new Set(pattern.match(/(?<=\$)[a-z]\w*/g))].sort(),
  ]);
}

export function writeMessageTypes() {
  const lines = messagesIn(fluentOf("en")).map(
    ([id, names]) => `  "${id}": ${names.map((name) => `"${name}"`).join(" | ") || "never"};\n`,
  );
  writeFileSync(join(root, "locales/ids.d.ts"), `export interface ArgumentNames {\n${lines.join("")}}\n`);
}
