// The files of each language, and the types that let the compiler check each message's id and arguments.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./system.js";

const folder = join(root, "locales");

/** The tag of each language but English, which is the name of its folder. */
export const translations = () =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "en")
    .map(({ name }) => name)
    .sort();

/** Empty if the language has no such file. @param {string} language @param {string} name */
export function fileOf(language, name) {
  const path = join(folder, language, name);
  return existsSync(path) ? readFileSync(path, "utf8").replace(/^\uFEFF|\r/g, "") : "";
}

/** @param {string} language */
export const fluentFiles = (language) =>
  existsSync(join(folder, language))
    ? readdirSync(join(folder, language))
        .filter((name) => name.endsWith(".ftl"))
        .sort()
    : [];

/** All the Fluent files of a language, joined, without their comments. @param {string} language */
export function fluentOf(language) {
  const texts = fluentFiles(language).map((name) => fileOf(language, name));
  return texts.join("\n").replace(/^(#.*)?\n/gm, "");
}

/** Each message or term, as its id and the text after its `=`. @param {string} fluent @returns {[string, string][]} */
export const entriesIn = (fluent) =>
  [...fluent.matchAll(/^(-?[a-z][\w-]*) *=(.*(?:\n[ }].*)*)/gm)].map(([, id = "", pattern = ""]) => [id, pattern]);

/** The English that the page carries: all but the command's own. */
export const fluentOfPage = () =>
  entriesIn(fluentOf("en"))
    .filter(([id]) => !/^(help|call|command|inspect|report|model)-/.test(id))
    .map((entry) => entry.join(" ="))
    .join("\n");

/** Each message's id, with the names of its arguments. @param {string} fluent @returns {[string, string[]][]} */
export function messagesIn(fluent) {
  return entriesIn(fluent)
    .filter(([id]) => !id.startsWith("-"))
    .map(([id, pattern]) => [id, [...new Set(pattern.match(/(?<=\$)[a-z]\w*/g))].sort()]);
}

/**
 * The lines `English = translation` of a text file, under each `[heading]`. Those above the first are under "".
 * @param {string} language @param {string} name
 */
export function wordListsOf(language, name) {
  /** @type {Record<string, Record<string, string>>} */
  const lists = {};
  let heading = "";
  for (const line of fileOf(language, name).split("\n")) {
    heading = /^\[(.+)\]\s*$/.exec(line)?.[1] ?? heading;
    const [, english, translation] = /^([^#=][^=]*?) *= *(\S.*?)\s*$/.exec(line) ?? [];
    if (english && translation) lists[heading] = { ...lists[heading], [english]: translation };
  }
  return lists;
}

/** What the page and the command know of each language before they parse one. English comes first. */
export function languageList() {
  return ["en", ...translations()].map((tag) => {
    const own = new Map(entriesIn(fluentOf(tag)));
    const decimalMark = (0.5).toLocaleString(own.get("locale")?.trim() ?? tag).slice(1, -1);
    const samples = JSON.stringify(wordListsOf(tag, "samples.txt"));
    return { tag, name: own.get("language-name")?.trim() ?? tag, decimalMark, samples };
  });
}

export function writeMessageTypes() {
  const lines = messagesIn(fluentOf("en")).map(
    ([id, names]) => `  "${id}": ${names.map((name) => `"${name}"`).join(" | ") || "never"};\n`,
  );
  writeFileSync(join(root, "locales/ids.d.ts"), `export interface ArgumentNames {\n${lines.join("")}}\n`);
}
