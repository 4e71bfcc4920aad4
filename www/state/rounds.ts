// Grows an ensemble in stretches of rounds, so that its members can show as they arrive.
import { type AskOptions, ask, type Progress } from "../engine/client.ts";
import type { EnsembleView, Spec, TreeView } from "../engine/types.ts";

/** Of the engine's slices of work. Time would also count what the page asks for in between. */
const SLICES = { first: 6, later: 16 };
/** To show an ensemble takes the longer the larger it is, so a stretch adds at least this share. */
const LEAST_GAIN = 0.05;

export interface Stretch {
  view: EnsembleView;
  /** No more members will come. */
  isWhole: boolean;
}

/** How many rounds were asked for. Boosting may end sooner. */
export const plannedRounds = ({ settings }: TreeView) => Number(settings.find(({ name }) => name === "trees")?.value);

const isGrowing = ({ doing }: Progress) =>
  typeof doing === "object" && "id" in doing && doing.id === "doing-growing-trees";

/** Asks for the whole ensemble and, if that takes long, settles for the rounds that have grown by then. */
export async function growOn(spec: Spec, done: number, planned: number, asking: AskOptions): Promise<Stretch> {
  const request = { kind: "ensemble", spec, heldOut: false } as const;
  const stretch = new AbortController();
  const listening = { signal: stretch.signal };
  asking.signal?.throwIfAborted();
  asking.signal?.addEventListener("abort", () => stretch.abort(), listening);
  let [slices, rounds] = [0, 0];
  const onProgress = (progress: Progress) => {
    asking.onProgress?.(progress);
    const grown = isGrowing(progress) ? Math.floor(progress.share * planned) : 0;
    if (++slices < (done ? SLICES.later : SLICES.first) || grown <= done * (1 + LEAST_GAIN)) return;
    rounds = grown;
    stretch.abort();
  };
  try {
    return { view: await ask(request, { ...asking, signal: stretch.signal, onProgress }), isWhole: true };
  } catch (error) {
    if (rounds === 0) throw error;
    return { view: await ask({ ...request, rounds }, { ...asking, onProgress: undefined }), isWhole: false };
  } finally {
    stretch.abort();
  }
}
