import { parseArgs } from "node:util";
import { badCall } from "./failure.ts";

export interface Option {
  name: string;
  /** What stands for its value in the help. An option without one is a switch. */
  value?: string;
  about: string;
}

export interface Command {
  /** What is typed before the arguments. */
  name: string;
  about: string;
  operands: string[];
  sections(): Record<string, Option[]>;
  run(call: Call): Promise<void>;
}

/** A command's arguments, checked against its options. */
export class Call {
  readonly operands: string[] = [];
  private readonly given = new Map<string, string[]>();

  constructor(command: Command, args: string[]) {
    const known = new Map(Object.values(command.sections()).flatMap((list) => list.map((it) => [it.name, it])));
    const options = Object.fromEntries(
      [...known.values()].map(({ name, value }) => [name, { type: value ? "string" : "boolean" } as const]),
    );
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      const option =
        known.get(token.name) ?? badCall(`There is no option ${token.rawName}. See ${command.name} --help.`);
      const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
      if (option.value && lacksValue) badCall(`${token.rawName} needs a value: ${option.value}.`);
      if (!option.value && token.value !== undefined) badCall(`${token.rawName} takes no value.`);
      this.given.set(token.name, [...this.all(token.name), token.value ?? ""]);
    }
    const [missing, extra] = [command.operands[this.operands.length], this.operands[command.operands.length]];
    if (missing !== undefined) badCall(`${missing} is missing. See ${command.name} --help.`);
    if (extra !== undefined) badCall(`“${extra}” was not expected. See ${command.name} --help.`);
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
    return badCall(`--${name} takes a whole number up to ${most}, not “${text}”.`);
  }

  choice<T extends string>(name: string, choices: readonly T[], text = this.text(name)): T | undefined {
    if (text === undefined) return undefined;
    return choices.find((it) => it === text) ?? badCall(`--${name} takes ${choices.join(", ")}, not “${text}”.`);
  }

  atMostOneOf(...names: string[]): void {
    const [first, second] = names.filter((name) => this.has(name));
    if (second) badCall(`--${first} and --${second} cannot be used together.`);
  }
}

export function usage(command: Command): string {
  return [command.name, ...command.operands, "[options]"].join(" ");
}

export function help(command: Command): string {
  const column = 30;
  const line = ({ name, value, about }: Option) => {
    const call = `  --${name} ${value ?? ""}`;
    return (call.length < column ? call.padEnd(column) : `${call}\n${" ".repeat(column)}`) + about;
  };
  const sections = Object.entries(command.sections()).map(([title, list]) =>
    [`${title}:`, ...list.map(line)].join("\n"),
  );
  return `${[`Usage: ${usage(command)}`, command.about, ...sections].join("\n\n")}\n`;
}
