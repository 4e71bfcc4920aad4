// The sentence that says what tree to grow.
import "./controls.css";
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { message, say, t } from "../../../locales/say.ts";
import { setOption, setTarget } from "../../state/actions.ts";
import { catalog, departsFromRecipe, optionValue, recipeName, suitsTarget } from "../../state/catalog.ts";
import type { Shown } from "../../state/grow.ts";
import { update, work } from "../../state/store.ts";
import { trailing } from "../../state/trailing.ts";
import { ensembleOptionsOf, methodOf } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { shortName } from "../../ui/names.ts";
import { Rich } from "../../ui/Rich.tsx";
import { AboutItem } from "../about/About.tsx";
import { changesMore, MoreSettings } from "./MoreSettings.tsx";
import { infoOf, labelled, NameInTool, namedValues, OptionControl } from "./options.tsx";

const clause = (words: ComponentChildren) => <span class="clause">{words}</span>;

export function Controls({ shown }: { shown: Shown }) {
  const { table } = shown;
  const model = useComputed(() => methodOf(work.value) ?? "none").value;
  const parts = {
    clause,
    wordy: (words: ComponentChildren) => <span class="wordy">{words}</span>,
    target: <Target shown={shown} />,
    criterion: (
      <>
        <OptionControl name="criterion" offers={({ task }) => task === table.task} />
        <NameInTool option="criterion" />
      </>
    ),
    depth: (
      <>
        <Depth />
        <NameInTool option="max-depth" />
      </>
    ),
    model: <OptionControl name="ensemble" offers={({ task }) => !task || task === table.task} />,
    trees: (
      <span class="tree-count">
        <OptionControl name="trees" /> <NameInTool option="trees" />
      </span>
    ),
  };
  return (
    <div class="controls">
      <Rich message={message("controls-sentence", { model })} parts={parts} />
      <span class={changesMore(shown.work.settings.options) ? "clause last changed" : "clause last"}>
        <Recipe />
        <Menu label={t("controls-more")}>
          <MoreSettings />
          <AboutItem />
        </Menu>
      </span>
    </div>
  );
}

function Target({ shown }: { shown: Shown }) {
  const { table } = shown;
  const chosen = useComputed(() => work.value.roles.target).value;
  // A count column has made its rows already, and would be weighted by itself.
  const offered = [...table.columns.keys()].filter(
    (index) => index === table.target || index !== shown.work.reading.countColumn,
  );
  return (
    <>
      <Select
        label={t("controls-target")}
        value={String(chosen ?? table.target)}
        options={offered.map((index) => ({ value: String(index), label: shortName(table, index) }))}
        onChange={(target) => setTarget(Number(target))}
      />
      {table.targetIsGuess && chosen === undefined && (
        <Button small class="guess" title={t("controls-keep-guess-about")} onClick={() => setTarget(table.target)}>
          {t("controls-keep-guess")}
        </Button>
      )}
    </>
  );
}

function Depth() {
  const value = optionValue("max-depth");
  const depth = value === "none" ? (trailing.shown.value?.tree.depth ?? 0) : Number(value);
  const change = (by: number) => () => setOption("max-depth", String(depth + by));
  return (
    <span class="stepper">
      <Button look="quiet" aria-label={t("controls-shallower")} disabled={!(depth > 0)} onClick={change(-1)}>
        <Icon name="minus" />
      </Button>
      <OptionControl name="max-depth" />
      <Button look="quiet" aria-label={t("controls-deeper")} disabled={value === "none"} onClick={change(1)}>
        <Icon name="plus" />
      </Button>
    </span>
  );
}

function Recipe() {
  const recipes = catalog.value?.recipes ?? [];
  const isVariant = ([name, value]: [string, string]) =>
    namedValues(infoOf(name)).some((one) => one.name === value && one.variant);
  const recipe = recipes.find(({ name }) => name === recipeName.value) ?? recipes[0];
  const changed = departsFromRecipe.value ? [{ value: "", label: t("controls-own-recipe"), disabled: true }] : [];
  return (
    <Select
      label={t("controls-recipe")}
      value={changed[0]?.value ?? recipe?.name ?? ""}
      options={[
        ...changed,
        ...recipes.map((one) => ({
          value: one.name,
          label: labelled(one.label, one.options.some(isVariant)),
          title: say(one.meaning),
          disabled: !suitsTarget(one),
        })),
      ]}
      onChange={(recipe) => update((draft) => (draft.settings = { recipe, options: ensembleOptionsOf(draft) }))}
    />
  );
}
