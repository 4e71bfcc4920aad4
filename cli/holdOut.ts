// The options that say which rows test a tree, and which choose its size.
import { t } from "../locales/say.ts";
import type { Spec, Testing, Tunable } from "../pkg/espalier.js";
import type { Call, Option } from "./arguments.ts";
import { ask, load } from "./engine.ts";
import { badCall } from "./failure.ts";
import { source } from "./source.ts";

export const LARGEST_WHOLE = 2 ** 32 - 1;

export const tuningOptions = (tunable: Tunable[]): Option[] => [
  { name: "tune", value: tunable.join("|"), about: t("help-tune") },
  { name: "inner-folds", value: "K", about: t("help-inner-folds") },
  { name: "validation-share", value: "P", about: t("help-validation-share") },
  { name: "validation-rows", value: "LIST", about: t("help-validation-rows") },
  { name: "validation-file", value: "FILE", about: t("help-validation-file") },
];

export async function testing(call: Call): Promise<Testing> {
  const noFolds = call.text("folds") === "none";
  call.atMostOneOf(...(noFolds ? [] : ["folds"]), "test-share", "test-rows", "test-file");
  return (await setAside(call, "test")) ?? (noFolds ? { kind: "none" } : folds(call, "folds"));
}

export async function tuning(call: Call): Promise<Pick<Spec, "tune" | "validation">> {
  const tune = call.choice("tune", ask({ kind: "catalog" }).tunable);
  const ways = tuningOptions([]).flatMap(({ name }) => (name !== "tune" && call.has(name) ? name : []));
  call.atMostOneOf(...ways);
  if (!tune && ways[0]) badCall(t("call-needs-tune", { name: ways[0] }));
  return { tune, validation: (await setAside(call, "validation")) ?? folds(call, "inner-folds") };
}

function folds(call: Call, name: string): Testing {
  return { kind: "folds", count: call.whole(name, LARGEST_WHOLE) ?? 5, shuffle: !call.has("no-shuffle") };
}

async function setAside(call: Call, part: "test" | "validation"): Promise<Testing | undefined> {
  const [share, rows, file] = ["share", "rows", "file"].map((way) => call.text(`${part}-${way}`));
  if (file !== undefined) return { kind: "file", file: await load(source(file)) };
  if (rows !== undefined) return { kind: "rows", rows };
  if (share === undefined) return undefined;
  const value = share.endsWith("%") ? Number(share.slice(0, -1)) / 100 : Number(share);
  if (!Number.isFinite(value)) badCall(t("call-not-a-share", { name: `${part}-share`, text: share }));
  return { kind: "share", share: value, shuffle: !call.has("no-shuffle") };
}
