import { parseArgs } from "node:util";
import { exact, list, t } from "../locales/say.ts";
import { badCall } from "./failure.ts";
import { LANGUAGES, language } from "./language.ts";

export interface Option {
  name: string;
  /** What stands for its value in the help. An option without one is a switch. */
  value?: string;
  about: string;
}

export interface Command {
  /** What is typed before the arguments. */
  name: string;
  /** One sentence, which the list of commands shows too. */
  about: string;
  details?: string;
  operands: string[];
  sections(): Record<string, Option[]>;
  run(call: Call): Promise<void>;
}

/** Every command takes --language, among its first options. */
function sectionsOf(command: Command): [string, Option[]][] {
  const common = { name: "language", value: LANGUAGES.join("|"), about: t("help-language") };
  return Object.entries(command.sections()).map(([title, own], place) => [title, place === 0 ? [...own, common] : own]);
}

/** A command's arguments, checked against its options. */
export class Call {
  readonly operands: string[] = [];
  private readonly given = new Map<string, string[]>();

  constructor(command: Command, args: string[]) {
    const known = new Map(sectionsOf(command).flatMap(([, section]) => section.map((it) => [it.name, it])));
    const options = Object.fromEntries(
      [...known.values()].map(({ name, value }) => [name, { type: value ? "string" : "boolean" } as const]),
    );
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      const option =
        known.get(token.name) ?? badCall(t("call-unknown-option", { option: token.rawName, command: command.name }));
      const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
      if (option.value && lacksValue) badCall(t("call-needs-value", { option: token.rawName, value: option.value }));
      if (!option.value && token.value !== undefined) badCall(t("call-takes-no-value", { option: token.rawName }));
      this.given.set(token.name, [...this.all(token.name), token.value ?? ""]);
    }
    if (!language) this.choice("language", LANGUAGES);
    const [missing, extra] = [command.operands[this.operands.length], this.operands[command.operands.length]];
    if (missing !== undefined) badCall(t("call-missing-operand", { operand: missing, command: command.name }));
    if (extra !== undefined) badCall(t("call-extra-operand", { text: extra, command: command.name }));
  }

  has(name: string): boolean {
    return this.given.has(name);
  }

  all(name: string): string[] {
    return this.given.get(name) ?? [];
  }

  /** Of an option given twice, the later value wins. */
  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  whole(name: string, most: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    return badCall(t("call-not-whole", { name, most: exact(most), text }));
  }

  choice<T extends string>(name: string, choices: readonly T[], text = this.text(name)): T | undefined {
    if (text === undefined) return undefined;
    return (
      choices.find((it) => it === text) ??
      badCall(t("call-not-a-choice", { name, choices: list("commas", [...choices]), text }))
    );
  }

  atMostOneOf(...names: string[]): void {
    const [first, second] = names.filter((name) => this.has(name));
    if (first && second) badCall(t("call-clash", { first, second }));
  }
}

export function usage(command: Command): string {
  return t("help-call", { call: [command.name, ...command.operands].join(" ") });
}

export function help(command: Command): string {
  const column = 30;
  const line = ({ name, value, about }: Option) => {
    const call = `  --${name} ${value ?? ""}`;
    return (call.length < column ? call.padEnd(column) : `${call}\n${" ".repeat(column)}`) + about;
  };
  const sections = sectionsOf(command).map(([title, options]) =>
    [t("help-section", { title }), ...options.map(line)].join("\n"),
  );
  const about = [command.about, command.details ?? []].flat().join("\n");
  return `${[t("help-usage", { call: usage(command) }), about, ...sections].join("\n\n")}\n`;
}
