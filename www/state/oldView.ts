// Format 1 had no places. It had one row of tabs, up to three charts under the tree, and screens in the tree's stead.

interface OldView {
  tab?: string;
  charts?: string[];
  screen?: string;
  lesson?: object;
  guessing?: boolean;
}

/** Where each of its views is now. */
const MOVED: Record<string, { place: "data" | "grow" | "test" | "predict"; tab?: string; test?: string }> = {
  data: { place: "data" },
  rows: { place: "grow", tab: "rows" },
  regions: { place: "grow", tab: "map" },
  importance: { place: "grow", tab: "importance" },
  depth: { place: "test", test: "depth" },
  mistakes: { place: "test", test: "mistakes" },
  prune: { place: "test", test: "prune" },
  compare: { place: "test", test: "compare" },
  predict: { place: "predict" },
};

/** Of several views that were open, a screen comes before a tab, and a tab before the chart that was opened last. */
export function migrateView<T extends OldView>({ charts, screen, ...view }: T): Omit<T, "charts" | "screen"> {
  if (!charts && !screen) return view;
  const open = [...(charts ?? []), view.tab, screen].map((name) => MOVED[name ?? ""]);
  const chartHidden = view.lesson && !charts?.includes("folds");
  return Object.assign({ ...view, tab: "why", chartHidden, hinted: !view.guessing }, ...open);
}
