import { computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import type { Catalog } from "../engine/types.ts";
import { growing, shownModel, work } from "./store.ts";
import { tuned } from "./tuning.ts";
import { ENSEMBLE_OPTIONS, SIZE_LIMITS } from "./work.ts";

/** The options and recipes that the engine has. */
export const catalog = signal<Catalog>();

/** It is asked for with the first tree, and again with the next if that fails. */
const occasion = computed(() => shownModel.value ?? growing.value !== undefined);

effect(() => {
  if (!occasion.value || catalog.peek()) return;
  ask({ kind: "catalog" }).then(
    (answer) => (catalog.value = answer),
    () => {},
  );
});

export const settingOf = (name: string) => shownModel.value?.tree.settings.find((setting) => setting.name === name);

const options = computed(() => work.value.settings.options);

const task = computed(() => shownModel.value?.table.task);

export const recipeName = computed(() => work.value.settings.recipe);

/** The tool that the recipe imitates. */
export const tool = computed(() => catalog.value?.tools.find(({ recipe }) => recipe === recipeName.value));

export const nameInTool = (option: string) => new Map(tool.value?.names).get(option);

/** The value in force of an option, whether it was given, was tuned or comes from the recipe. */
export const optionValue = (name: string) =>
  (name === tuned.value ? undefined : options.value[name]) ?? settingOf(name)?.value ?? "";

/** A tool's recipe is that tool's only for a target that the tool takes. */
export function suitsTarget({ name, options }: Catalog["recipes"][number]): boolean {
  const { tools = [], options: known = [] } = catalog.value ?? {};
  const suits = ([option, value]: [string, string]) => {
    const accepts = known.find((one) => one.name === option)?.accepts;
    const needed = accepts?.kind === "named" && accepts.values.find((one) => one.name === value)?.task;
    return !needed || needed === task.value;
  };
  return !tools.some(({ recipe }) => recipe === name) || options.every(suits);
}

/** Whether the options make another algorithm than the recipe. A limit on size does so only if the recipe sets it. */
export const departsFromRecipe = computed(() => {
  const { recipes = [], options: known = [] } = catalog.value ?? {};
  const recipe = recipes.find(({ name }) => name === recipeName.value) ?? recipes[0];
  if (recipe && !suitsTarget(recipe)) return true;
  const prescribed = new Map(recipe?.options);
  return known.some(({ name, default: usual }) => {
    const [given, own] = [options.value[name], prescribed.get(name)];
    if (ENSEMBLE_OPTIONS.includes(name)) return false;
    return given !== undefined && given !== (own ?? usual) && (own !== undefined || !SIZE_LIMITS.includes(name));
  });
});
