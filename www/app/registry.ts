// Every view of the page. A new one is a folder, and a line here.
import type { ComponentType } from "preact";
import { About } from "../about/About.tsx";
import { CompareButton } from "../compare/CompareButton.tsx";
import { CompareScreen } from "../compare/CompareScreen.tsx";
import { DataButton } from "../data/DataButton.tsx";
import { DataScreen } from "../data/DataScreen.tsx";
import { NotesBanner } from "../data/Notes.tsx";
import { DepthChart } from "../depth/DepthChart.tsx";
import { ExportMenu } from "../export/ExportMenu.tsx";
import { FoldBanner } from "../folds/FoldBanner.tsx";
import { FoldChart } from "../folds/FoldChart.tsx";
import { GuessBanner } from "../guess/GuessBanner.tsx";
import { GuessButton } from "../guess/GuessButton.tsx";
import { HandBanner } from "../hand/HandBanner.tsx";
import { HandButton } from "../hand/HandButton.tsx";
import { ImportanceChart } from "../importance/ImportanceChart.tsx";
import { LessonBanner } from "../lessons/LessonBanner.tsx";
import { LessonsMenu } from "../lessons/LessonsMenu.tsx";
import { Mistakes } from "../mistakes/Mistakes.tsx";
import { Predict } from "../predict/Predict.tsx";
import { PresentButton } from "../present/PresentButton.tsx";
import { Prune } from "../prune/Prune.tsx";
import { Regions } from "../regions/Regions.tsx";
import { Rows } from "../rows/Rows.tsx";
import { PutAside } from "../share/PutAside.tsx";
import { Share } from "../share/Share.tsx";
import type { Shown } from "../state/grow.ts";
import { Why } from "../why/Why.tsx";

/** A view is rendered only once there is a tree, and is handed the one on the page. */
export type ViewComponent = ComponentType<{ shown: Shown }>;

export interface Entry {
  /** The work names it by this, so links depend on it. */
  id: string;
  label: string;
  View: ViewComponent;
  /** It shows how the tree does on held-out rows, so it waits while those are sealed. */
  tellsTest?: boolean;
}

/** The side panel's tabs. The first is open at the start. */
export const tabs: Entry[] = [
  { id: "why", label: "Why this split?", View: Why },
  { id: "rows", label: "Rows", View: Rows },
  { id: "predict", label: "Predict", View: Predict },
  { id: "mistakes", label: "Mistakes", View: Mistakes, tellsTest: true },
  { id: "prune", label: "Prune", View: Prune, tellsTest: true },
];

/** The charts below the tree. Each fills a card, and begins with its own `<h2>`. */
export const charts: Entry[] = [
  { id: "folds", label: "Test scores", View: FoldChart, tellsTest: true },
  { id: "depth", label: "Is deeper better?", View: DepthChart, tellsTest: true },
  { id: "regions", label: "Regions", View: Regions },
  { id: "importance", label: "Importance", View: ImportanceChart },
];

/** Views that take the whole width in place of the tree, while `view.screen` names them. */
export const screens: Entry[] = [
  { id: "data", label: "Data", View: DataScreen },
  { id: "compare", label: "Compare", View: CompareScreen, tellsTest: true },
];

/** In the top bar, after the table's name. */
export const tableTools: ViewComponent[] = [DataButton, CompareButton];

/** At the right of the top bar. */
export const menus: ViewComponent[] = [PutAside, LessonsMenu, PresentButton, Share, ExportMenu, About];

/** At the right of the step bar. */
export const stepTools: ViewComponent[] = [GuessButton, HandButton];

/** Above the tree. Each renders a `.banner`, or nothing. */
export const banners: ViewComponent[] = [LessonBanner, NotesBanner, FoldBanner, HandBanner, GuessBanner];
