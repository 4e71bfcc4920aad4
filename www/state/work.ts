// Everything that determines the screen, as plain data. Its fields are listed in schema.ts.
import { type InferOutput, parse } from "valibot";
import type { Spec } from "../engine/types.ts";
import { numberOf, type Source, sampleOf } from "./files.ts";
import { WorkSchema } from "./schema.ts";

export type Work = InferOutput<typeof WorkSchema>;
export type View = Work["view"];
export type Path = View["folded"][number];

export const emptyHand = (): Work["hand"] => ({ decisions: [], building: false, cuts: [], verdicts: 0 });

/** The work that a table starts with. */
export function newWork(source: Source): Work {
  const sample = sampleOf(source);
  return parse(WorkSchema, {
    source,
    reading: { countColumn: sample?.countColumn },
    roles: { target: sample?.target },
    settings: { recipe: sample?.recipe, options: sample?.depth ? { "max-depth": String(sample.depth) } : {} },
  });
}

export const firstWork = () => newWork({ kind: "sample", id: "penguins" });

export function specOf({ source, reading, roles, settings, testing, seed, hand, fold, wording }: Work): Spec {
  return {
    file: numberOf(source, reading),
    roles,
    settings,
    testing: testing.kind === "file" ? { kind: "file", file: numberOf(testing.file) } : testing,
    seed,
    hand,
    fold,
    wording,
  };
}

/** Whether two works differ in their view at most. */
export const sameSpec = (a: Work, b: Work) => JSON.stringify(specOf(a)) === JSON.stringify(specOf(b));
