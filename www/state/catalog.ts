import { computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import type { Catalog } from "../engine/types.ts";
import { shown, work } from "./store.ts";

/** The options and recipes that the engine has. */
export const catalog = signal<Catalog>();

effect(() => {
  if (!shown.value || catalog.peek()) return;
  ask({ kind: "catalog" }).then(
    (answer) => (catalog.value = answer),
    () => {},
  );
});

export const settingOf = (name: string) => shown.value?.tree.settings.find((setting) => setting.name === name);

const options = computed(() => work.value.settings.options);

/** The value in force of an option, whether it was given or comes from the recipe. */
export const optionValue = (name: string) => options.value[name] ?? settingOf(name)?.value ?? "";
