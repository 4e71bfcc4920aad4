// Every view of the page. A new one is a folder, and a line here.
import type { ComponentType } from "preact";
import { FoldBanner } from "../folds/FoldBanner.tsx";
import { FoldChart } from "../folds/FoldChart.tsx";
import { GuessBanner } from "../guess/GuessBanner.tsx";
import { GuessButton } from "../guess/GuessButton.tsx";
import { HandBanner } from "../hand/HandBanner.tsx";
import { HandButton } from "../hand/HandButton.tsx";
import { PresentButton } from "../present/PresentButton.tsx";
import { Regions } from "../regions/Regions.tsx";
import { Rows } from "../rows/Rows.tsx";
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
];

/** The charts below the tree. Each fills a card, and begins with its own `<h2>`. */
export const charts: Entry[] = [
  { id: "folds", label: "Test scores", View: FoldChart, tellsTest: true },
  { id: "regions", label: "Regions", View: Regions },
];

/** Views that take the whole width in place of the tree, while `view.screen` names them. */
export const screens: Entry[] = [];

/** In the top bar, after the table's name. */
export const tableTools: ViewComponent[] = [];

/** At the right of the top bar. */
export const menus: ViewComponent[] = [PresentButton];

/** At the right of the step bar. */
export const stepTools: ViewComponent[] = [GuessButton, HandButton];

/** Above the tree. Each renders a `.banner`, or nothing. */
export const banners: ViewComponent[] = [FoldBanner, HandBanner, GuessBanner];
