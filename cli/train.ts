import { t } from "../locales/say.ts";
import type { OptionInfo, Report, Request, Spec, WhichTree } from "../pkg/espalier.js";
import type { Call, Command, Option } from "./arguments.ts";
import { ask, askWithHelp } from "./engine.ts";
import { badCall } from "./failure.ts";
import { LARGEST_WHOLE, testing, tuning, tuningOptions } from "./holdOut.ts";
import { openTable, tableOptions } from "./table.ts";
import { print, printPiece, tellNotes } from "./terminal.ts";
import { putThreadsToWork, startThreads } from "./threads.ts";

const FORMATS = ["rules", "python", "sql", "dot", "model"] as const;
const TOOLS = ["scikit-learn", "weka", "r"] as const;

export const train: Command = {
  name: "espalier train",
  about: t("help-train"),
  details: t("help-train-details"),
  operands: ["FILE"],

  sections() {
    const { options, recipes, tunable } = ask({ kind: "catalog" });
    const recipe = { name: "recipe", value: recipes.map((it) => it.name).join("|") };
    return {
      [t("help-output")]: [
        { name: "json", about: t("help-train-json") },
        { name: "export", value: FORMATS.join("|"), about: t("help-export") },
        { name: "member", value: "I", about: t("help-member") },
        { name: "training-mistakes", about: t("help-training-mistakes") },
        { name: "shuffle-columns", about: t("help-shuffle-columns") },
        { name: "decimals", value: "N", about: t("help-decimals") },
      ],
      [t("help-growing")]: [
        { ...recipe, about: t("help-recipe") },
        ...options.map(growingOption),
        { name: "threads", value: "N", about: t("help-threads") },
      ],
      [t("help-testing")]: [
        { name: "folds", value: "K|none", about: t("help-folds") },
        { name: "test-share", value: "P", about: t("help-test-share") },
        { name: "test-rows", value: "LIST", about: t("help-test-rows") },
        { name: "test-file", value: "FILE", about: t("help-test-file") },
        { name: "seed", value: "N", about: t("help-seed") },
        { name: "shuffle-as", value: TOOLS.join("|"), about: t("help-shuffle-as") },
        { name: "no-shuffle", about: t("help-no-shuffle") },
      ],
      [t("help-tuning")]: tuningOptions(tunable),
      ...tableOptions(),
    };
  },

  async run(call) {
    for (const name of ["json", "training-mistakes", "shuffle-columns"]) call.atMostOneOf(name, "export");
    const format = call.choice("export", FORMATS);
    const given = ask({ kind: "catalog" }).options.filter(({ name }) => call.has(name));
    const decimals = call.whole("decimals", 12);
    const options = Object.fromEntries(given.map(({ name }) => [name, call.text(name) ?? ""]));
    startThreads(call, { options });
    const choices = {
      ...namedMember(call),
      settings: { recipe: call.text("recipe"), options },
      seed: call.whole("seed", LARGEST_WHOLE) ?? 0,
      shuffleAs: call.choice("shuffle-as", TOOLS),
      wording: decimals === undefined ? {} : { decimals },
      testing: await testing(call),
      ...(await tuning(call)),
    };
    const start = performance.now();
    const spec: Spec = { ...choices, ...(await openTable(call)) };
    const readMs = performance.now() - start;

    const threads = putThreadsToWork(spec);
    if (!format) return report(spec, call, { readMs, threads });
    const { text, notes } = await askWithHelp({ kind: "export", spec, format });
    print(text);
    tellNotes(call.has("target") ? notes : [guessedTarget(spec), ...notes]);
  },
};

function namedMember(call: Call): { tree?: WhichTree } {
  const number = call.whole("member", LARGEST_WHOLE);
  if (number === 0) badCall(t("call-member-zero"));
  return number === undefined ? {} : { tree: { kind: "member", member: number - 1 } };
}

/** An export goes to a file unseen, and the SQL does not even name what it predicts. */
function guessedTarget(spec: Spec): string {
  const { columns, target } = ask({ kind: "table", spec });
  return t("command-guessed-target", { target: columns[target]?.name ?? "" });
}

async function report(spec: Spec, call: Call, { readMs, threads }: { readMs: number; threads: number }) {
  const json = call.has("json");
  const also = { training: call.has("training-mistakes"), shuffled: call.has("shuffle-columns") };
  // The engine keeps what it has worked out, so the report only writes down what these two have timed.
  const timings = json && {
    readMs,
    fitMs: await timed({ kind: "fit", spec }),
    foldsMs: await timed({ kind: "scores", spec, curves: false }),
    threads,
  };
  for (let start = 0; ; ) {
    const { text, next, notes }: Report = await askWithHelp({ kind: "report", spec, json, also, start });
    if (next === undefined) {
      print(timings ? `${text.slice(0, text.lastIndexOf("}"))},"timings":${JSON.stringify(timings)}}` : text);
      return tellNotes(notes);
    }
    await printPiece(text);
    start = next;
  }
}

async function timed(request: Request): Promise<number> {
  const start = performance.now();
  await askWithHelp(request);
  return performance.now() - start;
}

function growingOption({ name, meaning, accepts, default: usual }: OptionInfo): Option {
  const values = acceptedValues(accepts);
  return { name, value: values.join("|"), about: t("help-with-default", { meaning, usual }) };
}

function acceptedValues(accepts: OptionInfo["accepts"]): string[] {
  if (accepts.kind === "named") return accepts.values.map((value) => value.name);
  if (accepts.kind === "weights") return ["none", "balanced", "A=1,B=5"];
  return [accepts.whole ? "N" : "X", ...(accepts.none ? ["none"] : [])];
}
