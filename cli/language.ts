// This is imported first, so that every module can speak, and so it finds --language for itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import english from "virtual:english";
import languages from "virtual:languages";
import { closestLanguage } from "../locales/closest.ts";
import { speak } from "../locales/say.ts";

export const LANGUAGES = languages.map(({ tag }) => tag);

const { values } = parseArgs({ options: { language: { type: "string" } }, strict: false });
/** Absent if the one that was asked for is not known. */
export const language = closestLanguage([String(values.language ?? "en")], LANGUAGES);

const isTranslated = language !== undefined && language !== "en";
speak(english, isTranslated ? readFileSync(join(__dirname, "locales", `${language}.ftl`), "utf8") : undefined);
