// The language in use, for the page, its worker and the command.
import type { Joint, Message } from "../pkg/espalier.js";
import { Catalogue, TAG } from "./catalogue.ts";
import type { ArgumentNames } from "./ids.d.ts";

export type { Message };
export type MessageId = keyof ArgumentNames;
/** The ids of the messages that take no argument. */
export type PlainId = { [Id in MessageId]: [ArgumentNames[Id]] extends [never] ? Id : never }[MessageId];
type Arguments<Id extends MessageId> = [ArgumentNames[Id]] extends [never]
  ? []
  : [Record<ArgumentNames[Id], Message | boolean>];

export interface Spoken {
  english: string;
  translation?: string;
}

let source: Spoken = { english: "" };
let parsed: Catalogue | undefined;

/** Takes the Fluent text of English and of any other language, which is parsed when the first message is said. */
export function speak(english: string, translation?: string): void {
  [source, parsed] = [{ english, translation }, undefined];
}

export const spoken = () => source;

export function catalogue(): Catalogue {
  const { english, translation } = source;
  parsed ??= translation ? new Catalogue(translation, english) : new Catalogue(english);
  return parsed;
}

/** Among the arguments a string is the user's text, a number is a count, and a boolean selects `yes` or `no`. */
export function message<Id extends MessageId>(id: Id, ...[args]: Arguments<Id>): Message {
  const entries = Object.entries<Message | boolean>(args ?? {});
  return { id, args: entries.map(([name, arg]) => [name, typeof arg === "boolean" ? (arg ? "yes" : "no") : arg]) };
}

/** A number as it is, with no rounding and no mark for thousands. */
export const exact = (value: number | string): Message => ({ digits: String(value) });

export const list = (joint: Joint, items: Message[]): Message => ({ joint, items });

/** The plain words of a message, and none for none. */
export const say = (what: Message | undefined): string =>
  what === undefined ? "" : catalogue().tagged(what).replace(TAG, "");

export const t = <Id extends MessageId>(id: Id, ...args: Arguments<Id>) => say(message(id, ...args));
