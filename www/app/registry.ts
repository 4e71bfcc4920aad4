// Every view of the page. A new one is a folder, and a line here.

import type { ComponentType } from "preact";
import type { PlainId } from "../../locales/say.ts";
import type { Shown } from "../state/grow.ts";
import { DataButton } from "../views/data/DataButton.tsx";
import { DataScreen } from "../views/data/DataScreen.tsx";
import { NotesBanner } from "../views/data/Notes.tsx";
import { GuessBanner } from "../views/grow/guess/GuessBanner.tsx";
import { GuessButton } from "../views/grow/guess/GuessButton.tsx";
import { HandBanner } from "../views/grow/hand/HandBanner.tsx";
import { HandButton } from "../views/grow/hand/HandButton.tsx";
import { ImportanceChart } from "../views/grow/importance/ImportanceChart.tsx";
import { Regions } from "../views/grow/regions/Regions.tsx";
import { Rows } from "../views/grow/rows/Rows.tsx";
import { Why } from "../views/grow/why/Why.tsx";
import { LessonBanner } from "../views/lessons/LessonBanner.tsx";
import { LessonsMenu } from "../views/lessons/LessonsMenu.tsx";
import { Predict } from "../views/predict/Predict.tsx";
import { PresentButton } from "../views/present/PresentButton.tsx";
import { ExportMenu } from "../views/share/export/ExportMenu.tsx";
import { MyTrees } from "../views/share/MyTrees.tsx";
import { Share } from "../views/share/Share.tsx";
import { CompareButton } from "../views/test/compare/CompareButton.tsx";
import { CompareScreen } from "../views/test/compare/CompareScreen.tsx";
import { DepthChart } from "../views/test/depth/DepthChart.tsx";
import { FoldBanner } from "../views/test/folds/FoldBanner.tsx";
import { FoldChart } from "../views/test/folds/FoldChart.tsx";
import { Mistakes } from "../views/test/mistakes/Mistakes.tsx";
import { Prune } from "../views/test/prune/Prune.tsx";
import { About } from "./about/About.tsx";

/** A view is rendered only once there is a tree, and is handed the one on the page. */
export type ViewComponent = ComponentType<{ shown: Shown }>;

export interface Entry {
  /** The work names it by this, so links depend on it. */
  id: string;
  label: PlainId;
  View: ViewComponent;
  /** It shows how the tree does on held-out rows, so it waits while that is hidden. */
  tellsTest?: boolean;
  /** It tells of splits that the steps have not reached, so it waits while the class guesses. */
  tellsSplits?: boolean;
  /** While a fold is open it is about that fold's tree, and is marked so. */
  followsFold?: boolean;
  /** It gives the folds' scores without their notes, and is marked where those are not of a tree made by hand. */
  scoresByFolds?: boolean;
}

/** The side panel's tabs. The first is open at the start. */
export const tabs: Entry[] = [
  { id: "why", label: "view-why", View: Why, followsFold: true },
  { id: "rows", label: "view-rows", View: Rows, followsFold: true },
  { id: "predict", label: "view-predict", View: Predict, tellsSplits: true, followsFold: true },
  { id: "mistakes", label: "view-mistakes", View: Mistakes, scoresByFolds: true, tellsTest: true, tellsSplits: true },
  { id: "prune", label: "view-prune", View: Prune, scoresByFolds: true, tellsTest: true, tellsSplits: true },
];

/** The charts below the tree. Each fills a card, and begins with its own `<h2>`. */
export const charts: Entry[] = [
  { id: "folds", label: "view-folds", View: FoldChart, tellsTest: true },
  { id: "depth", label: "view-depth", View: DepthChart, scoresByFolds: true, tellsTest: true },
  { id: "regions", label: "view-regions", View: Regions, followsFold: true },
  { id: "importance", label: "view-importance", View: ImportanceChart, tellsSplits: true, followsFold: true },
];

/** Views that take the whole width in place of the tree, while `view.screen` names them. */
export const screens: Entry[] = [
  { id: "data", label: "view-data", View: DataScreen },
  { id: "compare", label: "view-compare", View: CompareScreen, tellsTest: true, tellsSplits: true },
];

/** In the top bar, after the table's name. */
export const tableTools: ViewComponent[] = [DataButton, CompareButton];

/** At the right of the top bar. */
export const menus: ViewComponent[] = [MyTrees, LessonsMenu, PresentButton, Share, ExportMenu, About];

/** At the right of the step bar. */
export const stepTools: ViewComponent[] = [GuessButton, HandButton];

/** Above the tree. Each renders a `.banner`, or nothing. */
export const banners: ViewComponent[] = [LessonBanner, NotesBanner, FoldBanner, HandBanner, GuessBanner];
