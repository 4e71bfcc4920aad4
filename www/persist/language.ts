// Which language the page speaks: the last that this tab was given, else this browser's last choice, else its own.
import packed from "virtual:translations";
import { closestLanguage } from "../../locales/closest.ts";
import { BETWEEN_LANGUAGES, unpackTranslation } from "../../locales/packing.ts";
import { speak, spoken } from "../../locales/say.ts";
import { beginTask } from "../engine/busy.ts";
import { unpacked } from "../engine/client.ts";
import { nextTask } from "../engine/pieces.ts";
import { language, languages } from "../state/language.ts";
import { notice } from "../state/notice.ts";
import { regrow } from "../state/store.ts";

const KEY = "espalier-language";
const tags = languages.map(({ tag }) => tag);

/** A browser may forbid storage. It then remembers the language only as long as the page is open. */
function stored(storage: "sessionStorage" | "localStorage", tag?: string): string {
  try {
    if (tag) window[storage].setItem(KEY, tag);
    return window[storage].getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** The Fluent text of one language, out of what `scripts/lib/translation/pack.js` wrote. */
async function unpack(tag: string): Promise<string> {
  const texts = new TextDecoder().decode(await unpacked(packed)).split(BETWEEN_LANGUAGES);
  return unpackTranslation(texts[tags.indexOf(tag) - 1] ?? "", spoken().english);
}

let wanted = "en";

async function turnTo(tag: string): Promise<void> {
  wanted = tag;
  if (tag === language.peek()) return;
  const endTask = beginTask();
  try {
    const translation = tag === "en" ? undefined : await unpack(tag);
    // Drawing the whole page anew is enough for one task.
    await nextTask();
    if (tag !== wanted) return;
    speak(spoken().english, translation);
    document.documentElement.lang = tag;
    notice.value = undefined;
    language.value = tag;
    await regrow();
  } finally {
    endTask();
  }
}

/** Without WebAssembly nothing can be unpacked, and the page says so in English. */
export function startLanguage(): Promise<void> {
  const inAddress = new URLSearchParams(location.search).get("language") ?? "";
  const isReload = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type === "reload";
  const ofTab = isReload ? [stored("sessionStorage"), inAddress] : [inAddress, stored("sessionStorage")];
  const tag = closestLanguage([...ofTab, stored("localStorage"), ...navigator.languages], tags);
  return turnTo(tag ?? "en").catch(() => {});
}

/** For a link or a saved page that fixes the language. Other tabs are left as they were. */
export async function fixLanguage(tag: string): Promise<void> {
  const known = closestLanguage([tag], tags);
  if (!known) return;
  stored("sessionStorage", known);
  await turnTo(known);
}

export function chooseLanguage(tag: string): Promise<void> {
  stored("localStorage", tag);
  return fixLanguage(tag);
}
