import { type Message, t } from "../locales/say.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a terminal would obey
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;

/** A table's text must not be able to move the cursor or retitle the window. */
function inert(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}

export function print(text: string): void {
  void printPiece(text.endsWith("\n") ? text : `${text}\n`);
}

/** Resolves once it is written, so that a slow reader does not leave all the pieces in memory. */
export function printPiece(text: string): Promise<unknown> {
  return new Promise((written) => process.stdout.write(process.stdout.isTTY ? inert(text) : text, written));
}

export function tell(message: string): void {
  process.stderr.write(`${inert(message)}\n`);
}

export function tellNotes(notes: Message[]): void {
  for (const note of notes) tell(t("command-note", { note }));
}

/** Shows one line of progress on a terminal, in place of the last. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
