// Every view of the page. A new one is a folder, and a line here.

import type { ComponentType } from "preact";
import type { PlainId } from "../../locales/say.ts";
import type { Method } from "../engine/types.ts";
import { method } from "../state/ensemble.ts";
import type { Shown } from "../state/grow.ts";
import { shown } from "../state/store.ts";
import { drawsRows, type View } from "../state/work.ts";
import { DataScreen } from "../views/data/DataScreen.tsx";
import { NewTableItem } from "../views/data/NewTable.tsx";
import { NotesBanner } from "../views/data/Notes.tsx";
import { GuessBanner } from "../views/grow/guess/GuessBanner.tsx";
import { GuessItem } from "../views/grow/guess/GuessItem.tsx";
import { HandBanner } from "../views/grow/hand/HandBanner.tsx";
import { HandItem } from "../views/grow/hand/HandItem.tsx";
import { ImportanceChart } from "../views/grow/importance/ImportanceChart.tsx";
import { CanvasBanner } from "../views/grow/map/CanvasBanner.tsx";
import { DrawItem } from "../views/grow/map/DrawItem.tsx";
import { MapPanel } from "../views/grow/map/MapPanel.tsx";
import { MemberPanel } from "../views/grow/members/MemberPanel.tsx";
import { RoundsCurve } from "../views/grow/members/RoundsCurve.tsx";
import { Rows } from "../views/grow/rows/Rows.tsx";
import { Why } from "../views/grow/why/Why.tsx";
import { LessonsMenu } from "../views/lessons/LessonsMenu.tsx";
import { Predict } from "../views/predict/Predict.tsx";
import { PresentButton } from "../views/present/PresentButton.tsx";
import { MyTrees } from "../views/share/MyTrees.tsx";
import { Share } from "../views/share/Share.tsx";
import { CompareScreen } from "../views/test/compare/CompareScreen.tsx";
import { DepthChart } from "../views/test/depth/DepthChart.tsx";
import { Dropping } from "../views/test/dropping/Dropping.tsx";
import { FoldBanner } from "../views/test/folds/FoldBanner.tsx";
import { FoldChart, FoldsInFull } from "../views/test/folds/FoldChart.tsx";
import { Mistakes } from "../views/test/mistakes/Mistakes.tsx";
import { Prune } from "../views/test/prune/Prune.tsx";
import { CutLeaves } from "../views/test/roc/CutLeaves.tsx";
import { Roc } from "../views/test/roc/Roc.tsx";
import { Tune } from "../views/test/tune/Tune.tsx";

/** A view is rendered only once there is a tree, and is handed the one on the page. */
export type ViewComponent = ComponentType<{ shown: Shown }>;

export interface Entry {
  /** The work names it by this, so links depend on it. */
  id: string;
  label: PlainId;
  /** It fills the side panel, beside the tree. */
  View: ViewComponent;
  /** It takes the whole width instead. */
  wide?: "alone" | "with-steps";
  /** Stands in the place of the tree, its caption and its steps. */
  Stage?: ViewComponent;
  /** It shows how the tree does on held-out rows, so it waits while that is hidden. */
  tellsTest?: boolean;
  /** It tells of splits that the steps have not reached, so it waits while the class guesses. */
  tellsSplits?: boolean;
  /** While a fold is open it is about that fold's tree, and is marked so. */
  followsFold?: boolean;
  /** It is about the tree on all rows, so turning to it closes an open fold. */
  closesFold?: boolean;
  /** It gives the folds' scores without their notes, and is marked where those are not of a tree made by hand. */
  scoresByFolds?: boolean;
  /** Whether there is such a view for this kind of ensemble or, given none, for one tree. */
  applies?: (method: Method | undefined) => boolean;
}

export const places = [
  { id: "data", label: "place-data" },
  { id: "grow", label: "place-grow" },
  { id: "test", label: "place-test" },
  { id: "predict", label: "place-predict" },
] as const;

const member = { id: "member", View: MemberPanel, tellsSplits: true, followsFold: true };

/** The first of each place's views is open at the start. */
const views: Record<View["place"], [Entry, ...Entry[]]> = {
  data: [{ id: "data", label: "place-data", View: DataScreen, wide: "alone" }],
  grow: [
    { id: "map", label: "view-map", View: MapPanel, followsFold: true },
    { id: "why", label: "view-why", View: Why, followsFold: true },
    { ...member, label: "view-draws", applies: drawsRows },
    { ...member, label: "view-weights", applies: (method) => method === "adaboost" },
    { ...member, label: "view-residuals", applies: (method) => method === "boosting" },
    { id: "rows", label: "view-rows", View: Rows, followsFold: true },
    { id: "importance", label: "view-importance", View: ImportanceChart, tellsSplits: true, followsFold: true },
  ],
  test: [
    { id: "folds", label: "view-folds", View: FoldsInFull, Stage: Dropping, tellsTest: true },
    {
      id: "depth",
      label: "view-depth",
      View: DepthChart,
      applies: (method) => !method,
      closesFold: true,
      scoresByFolds: true,
      tellsTest: true,
    },
    { id: "mistakes", label: "view-mistakes", View: Mistakes, scoresByFolds: true, tellsTest: true, tellsSplits: true },
    {
      id: "roc",
      label: "view-roc",
      View: Roc,
      Stage: CutLeaves,
      applies: () => shown.value?.tree.targetClasses.length === 2,
      closesFold: true,
      scoresByFolds: true,
      tellsTest: true,
      tellsSplits: true,
    },
    {
      id: "prune",
      label: "view-prune",
      View: Prune,
      applies: (method) => !method,
      closesFold: true,
      scoresByFolds: true,
      tellsTest: true,
      tellsSplits: true,
    },
    { id: "tune", label: "view-tune", View: Tune, followsFold: true, tellsTest: true, tellsSplits: true },
    {
      id: "compare",
      label: "view-compare",
      View: CompareScreen,
      wide: "with-steps",
      tellsTest: true,
      tellsSplits: true,
    },
  ],
  predict: [{ id: "predict", label: "place-predict", View: Predict, tellsSplits: true, followsFold: true }],
};

export const viewsOf = (place: View["place"]) => views[place].filter(({ applies }) => applies?.(method.value) ?? true);

export function openEntry({ place, tab, test }: View): Entry {
  const chosen = place === "test" ? test : tab;
  return viewsOf(place).find(({ id }) => id === chosen) ?? views[place][0];
}

/** Under the side panel, in Grow and Test. */
export const foldChart: Entry = { id: "scores", label: "view-scores", View: FoldChart, tellsTest: true };

/** In its place for an ensemble, in Grow and beside the folds. */
export const roundsChart: Entry = { id: "rounds", label: "view-rounds", View: RoundsCurve, tellsTest: true };

/** At the top of the table's menu. Each renders a `MenuItem` that starts a table without a file. */
export const tableStarters: ViewComponent[] = [DrawItem, NewTableItem];

/** At the right of the top bar. */
export const menus: ViewComponent[] = [MyTrees, LessonsMenu, PresentButton, Share];

/** In the menu "Your turn". */
export const turns: ViewComponent[] = [GuessItem, HandItem];

/** Above the tree. Each renders a `.banner`, or nothing. */
export const banners: ViewComponent[] = [CanvasBanner, NotesBanner, FoldBanner, HandBanner, GuessBanner];
