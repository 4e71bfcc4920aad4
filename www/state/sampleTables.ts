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

export function tableOfSample({ id, language: tag = language.peek() }: SampleRef) {
  const [key, sample] = [`${id} ${tag}`, samples.find((one) => one.id === id)];
  if (sample && !tables.has(key)) {
    const own = languages.find((one) => one.tag === tag);
    const words = own && JSON.parse(own.samples)[id];
    const { csv, ...order } = words ? translateTable(sample.csv, words, own.decimalMark) : { csv: sample.csv };
    tables.set(key, { key, blob: new Blob([csv]), ...order });
  }
  return tables.get(key);
}
