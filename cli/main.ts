import "./language.ts";
import { isMainThread } from "node:worker_threads";
import { t } from "../locales/say.ts";
import { Call, type Command, help, usage } from "./arguments.ts";
import { BAD_DATA, Failure } from "./failure.ts";
import { inspect } from "./inspect.ts";
import { predict } from "./predict.ts";
import { serve } from "./serve.ts";
import { print, tell } from "./terminal.ts";
import { endThreads, serveAsCopy } from "./threads.ts";
import { train } from "./train.ts";

const subcommands = new Map<string, Command>(Object.entries({ inspect, train, predict }));

async function main(args: string[]): Promise<void> {
  const subcommand = subcommands.get(args[0] ?? "");
  const command = subcommand ?? serve;
  if (!args.includes("--help") && !args.includes("-h")) {
    return command.run(new Call(command, args.slice(subcommand ? 1 : 0)));
  }
  const others = [...subcommands.values()].map((it) => `  ${usage(it)}\n      ${it.about}\n`);
  print(help(command) + (subcommand ? "" : `\n${t("help-other-commands")}\n${others.join("")}`));
}

function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  // The engine traps when its 4 GB are spent, and when the workbook library meets some kinds of damage.
  tell(t("command-failed", { reason: error instanceof WebAssembly.RuntimeError ? t("command-trapped") : message }));
  process.exitCode = error instanceof Failure ? error.exitCode : BAD_DATA;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
process.stderr.on("error", () => {});
if (isMainThread) main(process.argv.slice(2)).catch(fail).finally(endThreads);
else serveAsCopy();
