import "./language.ts";
import { Call, type Command, help, usage } from "./arguments.ts";
import { BAD_DATA, Failure } from "./failure.ts";
import { inspect } from "./inspect.ts";
import { predict } from "./predict.ts";
import { serve } from "./serve.ts";
import { print, tell } from "./terminal.ts";
import { train } from "./train.ts";

/** The engine traps when its 4 GB are spent, and when the workbook library meets some kinds of damage. */
const TRAPPED =
  "The engine stopped. Either the file is a damaged workbook (save it again as CSV), or the job needs too much memory (try fewer rows or a lower depth).";

const subcommands = new Map<string, Command>(Object.entries({ inspect, train, predict }));

async function main(args: string[]): Promise<void> {
  const subcommand = subcommands.get(args[0] ?? "");
  const command = subcommand ?? serve;
  if (!args.includes("--help") && !args.includes("-h")) {
    return command.run(new Call(command, args.slice(subcommand ? 1 : 0)));
  }
  const others = [...subcommands.values()].map((it) => `  ${usage(it)}\n      ${it.about.split(/(?<=\.)\s/)[0]}\n`);
  print(help(command) + (subcommand ? "" : `\nOther commands, each with its own --help:\n${others.join("")}`));
}

function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : error;
  tell(`espalier: ${error instanceof WebAssembly.RuntimeError ? TRAPPED : message}`);
  process.exitCode = error instanceof Failure ? error.exitCode : BAD_DATA;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
process.stderr.on("error", () => {});
main(process.argv.slice(2)).catch(fail);
