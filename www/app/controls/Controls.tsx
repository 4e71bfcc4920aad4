// The sentence that says what tree to grow.
import "./controls.css";
import { useComputed } from "@preact/signals";
import { setOption, setTarget } from "../../state/actions.ts";
import { catalog, departsFromRecipe, optionValue } from "../../state/catalog.ts";
import { fitsTask, type Shown } from "../../state/grow.ts";
import { update, work } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { changesMore, MoreSettings } from "./MoreSettings.tsx";
import { infoOf, namedValues, OptionControl, VARIANT } from "./options.tsx";
import { TestOn } from "./TestOn.tsx";

export function Controls({ shown }: { shown: Shown }) {
  const { table } = shown;
  const hasCategories = table.columns.some(
    ({ kind, used }, index) => used && kind === "category" && index !== table.target,
  );
  return (
    <div class="controls">
      <span class="clause">
        Predict <Target shown={shown} />
      </span>
      <span class="clause">
        by <OptionControl name="criterion" offers={({ name }) => fitsTask(name, table.task)} />
      </span>
      <span class="clause">
        <span>
          <span class="wordy">to </span>depth
        </span>{" "}
        <Depth shown={shown} />
      </span>
      {hasCategories && (
        <span class="clause">
          with <OptionControl name="categories" />
        </span>
      )}
      <TestOn shown={shown} />
      <span class={changesMore(shown.work.settings.options) ? "clause last changed" : "clause last"}>
        <Recipe />
        <Menu label="More settings">
          <MoreSettings />
        </Menu>
      </span>
    </div>
  );
}

function Target({ shown: { table } }: { shown: Shown }) {
  const chosen = useComputed(() => work.value.roles.target).value;
  return (
    <>
      <Select
        label="Target"
        value={String(chosen ?? table.target)}
        options={table.columns.map(({ name }, index) => ({ value: String(index), label: name }))}
        onChange={(target) => setTarget(Number(target))}
      />
      {table.targetIsGuess && chosen === undefined && (
        <Button
          small
          class="guess"
          title="The column to predict was guessed. Click to keep it."
          onClick={() => setTarget(table.target)}
        >
          Keep our guess
        </Button>
      )}
    </>
  );
}

function Depth({ shown }: { shown: Shown }) {
  const value = optionValue("max-depth");
  const depth = value === "none" ? shown.tree.depth : Number(value);
  const change = (by: number) => () => setOption("max-depth", String(depth + by));
  return (
    <span class="stepper">
      <Button look="quiet" aria-label="Shallower" disabled={!(depth > 0)} onClick={change(-1)}>
        <Icon name="minus" />
      </Button>
      <OptionControl name="max-depth" />
      <Button look="quiet" aria-label="Deeper" disabled={value === "none"} onClick={change(1)}>
        <Icon name="plus" />
      </Button>
    </span>
  );
}

function Recipe() {
  const recipes = catalog.value?.recipes ?? [];
  const chosen = useComputed(() => work.value.settings.recipe).value;
  const isVariant = ([name, value]: [string, string]) =>
    namedValues(infoOf(name)).some((one) => one.name === value && one.variant);
  const recipe = recipes.find(({ name }) => name === chosen) ?? recipes[0];
  const changed = departsFromRecipe.value ? [{ value: "", label: "your own", disabled: true }] : [];
  return (
    <>
      <span class="muted">Recipe</span>
      <Select
        label="Recipe"
        value={changed[0]?.value ?? recipe?.name ?? ""}
        options={[
          ...changed,
          ...recipes.map(({ name, label, meaning, options }) => ({
            value: name,
            label: label + (options.some(isVariant) ? VARIANT : ""),
            title: meaning,
          })),
        ]}
        onChange={(recipe) => update((draft) => (draft.settings = { recipe, options: {} }))}
      />
    </>
  );
}
