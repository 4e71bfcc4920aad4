// Puts messages into the words of one language.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import type { Joint, Message } from "../pkg/espalier.js";
import { momentText } from "./moments.ts";

/** The catalogue's own tags are put between these noncharacters, so that no text of a user's is taken for one. */
export const TAG = /\uFDD0(.*?)\uFDD1/g;
const markTags = (text: string) => text.replace(/<(\/?[a-z][a-z-]*\/?)>/g, "\uFDD0$1\uFDD1");

/** Lets a message select on whether two texts differ in their capitals at most. */
const SAME = ([a, b]: unknown[]) => (String(a).toLowerCase() === String(b).toLowerCase() ? "yes" : "no");

function bundleOf(source: string): FluentBundle {
  const resource = new FluentResource(source);
  const locale = String(resource.body.find(({ id }) => id === "locale")?.value ?? "en-GB");
  const bundle = new FluentBundle(locale, { useIsolating: false, transform: markTags, functions: { SAME } });
  bundle.addResource(resource);
  return bundle;
}

const MOST_SAID = 4000;
/** A cell can be a megabyte long. */
const LONGEST_KEY = 500;

export class Catalogue {
  private bundle: FluentBundle;
  private english: () => FluentBundle;
  private counts: Intl.NumberFormat;
  private lists: Partial<Record<Joint, Intl.ListFormat>> = {};
  /** The page says the same few things at every step. */
  private said = new Map<string, string>();
  readonly locale: string;
  readonly decimalMark: string;

  /** `source` is all the Fluent files of a language, joined. `english` is parsed only once a message is lacking. */
  constructor(source: string, english?: string) {
    this.bundle = bundleOf(source);
    let fallback = english === undefined ? this.bundle : undefined;
    this.english = () => (fallback ??= bundleOf(english ?? ""));
    this.locale = String(this.bundle.locales[0]);
    this.counts = new Intl.NumberFormat(this.locale, { useGrouping: "min2" });
    this.decimalMark = this.counts.format(0.5).slice(1, -1);
  }

  has(id: string): boolean {
    return this.bundle.hasMessage(id) || this.english().hasMessage(id);
  }

  /** The words, with their tags marked. */
  tagged(message: Message): string {
    if (typeof message === "string") return message.replace(/[\uFDD0\uFDD1]/g, "\uFFFD");
    if (typeof message === "number") return this.counts.format(message);
    if ("digits" in message) return message.digits.replace(".", this.decimalMark);
    if ("seconds" in message) return momentText(this.locale, message.seconds, message.style);
    if ("items" in message) return this.list(message.joint, message.items);
    const given = message.args.map(([name, arg]) => [name, typeof arg === "number" ? arg : this.tagged(arg)] as const);
    const key = given.length > 0 ? JSON.stringify([message.id, given]) : message.id;
    const words = this.said.get(key) ?? this.format(message.id, given);
    if (this.said.size > MOST_SAID) this.said.clear();
    if (key.length <= LONGEST_KEY) this.said.set(key, words);
    return words;
  }

  private format(id: string, given: (readonly [string, string | number])[]): string {
    const entries = given.map(([name, arg]) => [
      name,
      typeof arg === "number" ? new FluentNumber(arg, { useGrouping: "min2" }) : arg,
    ]);
    const [args, errors] = [Object.fromEntries(entries), [] as Error[]];
    const own = this.bundle.getMessage(id)?.value;
    const words = own && this.bundle.formatPattern(own, args, errors);
    if (typeof words === "string" && errors.length === 0) return words;
    const pattern = this.english().getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalogue has no message ${id}.`);
    return this.english().formatPattern(pattern, args);
  }

  private list(joint: Joint, items: Message[]): string {
    const words = items.map((item) => this.tagged(item));
    if (joint !== "and" && joint !== "or") {
      const hasDecimals = words.some((word) => /\d,\d/.test(word));
      const kind = joint !== "commas" ? joint : hasDecimals ? "numbers" : "items";
      return words.join(this.tagged({ id: `between-${kind}`, args: [] }));
    }
    this.lists[joint] ??= new Intl.ListFormat(this.locale, { type: joint === "and" ? "conjunction" : "disjunction" });
    return this.lists[joint].format(words);
  }
}
