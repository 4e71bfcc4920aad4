// A sample follows the language of the page until its values are edited. Edits name values by their text, so from then
// on the work says which language the table is in.
import { samples } from "../samples/index.ts";
import { translateTable } from "../samples/translate.ts";
import { language, languages } from "./language.ts";

export interface SampleRef {
  kind: "sample";
  id: string;
  language?: string;
}

const tables = new Map<string, { key: string; blob: Blob; labelOrders?: string[][] }>();

function wordsOf(id: string, tag: string): { words?: Record<string, string>; decimalMark: string } {
  const own = languages.find((one) => one.tag === tag);
  return { words: own && JSON.parse(own.samples)[id], decimalMark: own?.decimalMark ?? "." };
}

/** What was typed for a cell of a sample in one language, in that of the page. */
export function translateCell(id: string, text: string, from: string): string {
  const [before, now] = [wordsOf(id, from), wordsOf(id, language.peek())];
  if (/^-?\d*[.,]\d+$/.test(text)) return text.replace(/[.,]/, now.decimalMark);
  const english = Object.entries(before.words ?? {}).find(([, word]) => word === text)?.[0] ?? text;
  return new Map(Object.entries(now.words ?? {})).get(english) ?? english;
}

export function tableOfSample({ id, language: tag = language.peek() }: SampleRef) {
  const [key, sample] = [`${id} ${tag}`, samples.find((one) => one.id === id)];
  if (sample && !tables.has(key)) {
    const { words, decimalMark } = wordsOf(id, tag);
    const { csv, ...order } = words ? translateTable(sample.csv, words, decimalMark) : { csv: sample.csv };
    tables.set(key, { key, blob: new Blob([csv]), ...order });
  }
  return tables.get(key);
}
