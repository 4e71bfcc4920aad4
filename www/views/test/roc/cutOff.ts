import type { TreeView } from "../../../engine/types.ts";
import { useView } from "../../../state/useView.ts";

/** Until one is chosen, the positive class is the second, as in scikit-learn, unless the first has under a quarter of the rows. */
export function useCutOff({ classRows: [first = 0, second = 0] }: TreeView) {
  const positive = useView((now) => now.positive) ?? (3 * first < second ? 0 : 1);
  return { positive, value: useView((now) => now.cutOff ?? 0.5) };
}
