// The ways of testing in which another tool's rows can be followed.
import type { Tool } from "../engine/types.ts";
import type { Testing, Work } from "./work.ts";

/** The tools that hold out rows in one way only, as their courses mostly do. */
const ONLY_WAY: Partial<Record<Tool, Testing>> = {
  weka: { kind: "folds", count: 10, shuffle: true },
  r: { kind: "share", share: 0.25, shuffle: true },
};

export function canFollow(tool: Tool, testing: Testing): boolean {
  const only = ONLY_WAY[tool];
  return "shuffle" in testing && (!only || (only.kind === testing.kind && testing.shuffle));
}

export function follow(draft: Work, tool: Tool | undefined): void {
  const only = tool && ONLY_WAY[tool];
  draft.shuffleAs = tool;
  if (only) draft.testing = { ...(draft.testing.kind === only.kind ? draft.testing : only), shuffle: true } as Testing;
}
