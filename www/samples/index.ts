import { type PlainId, t } from "../../locales/say.ts";
import breastCancer from "./breast-cancer.csv?raw";
import curve from "./curve.csv?raw";
import diabetes from "./diabetes.csv?raw";
import dragons from "./dragons.csv?raw";
import idColumn from "./id-column.csv?raw";
import iris from "./iris.csv?raw";
import loans from "./loans.csv?raw";
import moons from "./moons.csv?raw";
import noisy from "./noisy.csv?raw";
import penguins from "./penguins.csv?raw";
import playtennis from "./playtennis.csv?raw";
import restaurant from "./restaurant.csv?raw";
import screening from "./screening.csv?raw";
import tenPoints from "./ten-points.csv?raw";
import titanic from "./titanic.csv?raw";
import wine from "./wine.csv?raw";
import xor from "./xor.csv?raw";

type Described<Id> = Id extends `sample-${infer Name}-credit` ? Name : never;

interface SampleTable {
  /** Its words are in samples.ftl, under this name. */
  id: Described<PlainId>;
  csv: string;
  /** The index of the column to predict. */
  target: number;
  recipe: "cart" | "id3" | "fewest-mistakes" | "mean-split";
  /** What it opens with, such as a lower depth where the recipe's own gives a tree too large to read. */
  options?: Record<string, string>;
  /** The index of a column that says how many rows each row stands for. */
  countColumn?: number;
}

const tables: SampleTable[] = [
  { id: "penguins", csv: penguins, target: 0, recipe: "cart" },
  { id: "dragons", csv: dragons, target: 2, recipe: "cart" },
  { id: "iris", csv: iris, target: 4, recipe: "cart" },
  { id: "loans", csv: loans, target: 12, recipe: "fewest-mistakes", options: { "max-depth": "3" } },
  { id: "playtennis", csv: playtennis, target: 4, recipe: "id3" },
  { id: "restaurant", csv: restaurant, target: 10, recipe: "id3" },
  { id: "wine", csv: wine, target: 13, recipe: "cart" },
  { id: "breast-cancer", csv: breastCancer, target: 10, recipe: "cart" },
  { id: "diabetes", csv: diabetes, target: 10, recipe: "cart" },
  { id: "titanic", csv: titanic, target: 3, recipe: "cart", countColumn: 4 },
  { id: "xor", csv: xor, target: 2, recipe: "cart" },
  { id: "moons", csv: moons, target: 2, recipe: "cart" },
  { id: "noisy", csv: noisy, target: 2, recipe: "cart" },
  { id: "id-column", csv: idColumn, target: 3, recipe: "id3" },
  { id: "screening", csv: screening, target: 2, recipe: "cart" },
  { id: "curve", csv: curve, target: 1, recipe: "cart" },
  { id: "ten-points", csv: tenPoints, target: 1, recipe: "cart", options: { ensemble: "adaboost", trees: "3" } },
];

/** The words are looked up on each reading, so they follow the language. */
export const samples = tables.map((table) => ({
  ...table,
  get title() {
    return t(`sample-${table.id}`);
  },
  get about() {
    return t(`sample-${table.id}-about`);
  },
  get credit() {
    return t(`sample-${table.id}-credit`);
  },
}));
