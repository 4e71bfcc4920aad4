// Grows an ensemble in stretches of rounds, so that its members can show as they arrive.
import { type AskOptions, ask } from "../engine/client.ts";
import type { EnsembleView, Spec, TreeView } from "../engine/types.ts";

/** About how long a stretch takes. */
const STRETCH_MS = 120;

export const isWhole = ({ points, ending }: EnsembleView, planned: number) => points.length >= planned || !!ending;

/** The ensemble after another stretch, which has at least one round. */
export async function growOn(spec: Spec, done: number, planned: number, asking: AskOptions): Promise<EnsembleView> {
  const began = performance.now();
  for (let more = 1; ; ) {
    const rounds = Math.min(planned, done + more);
    const view = await ask({ kind: "ensemble", spec, heldOut: false, rounds }, asking);
    const spent = performance.now() - began;
    if (isWhole(view, planned) || spent > STRETCH_MS / 2) return view;
    more = Math.ceil(more * Math.min(16, STRETCH_MS / spent));
  }
}

/** How many rounds were asked for. Boosting may end sooner. */
export const plannedRounds = ({ settings }: TreeView) => Number(settings.find(({ name }) => name === "trees")?.value);
