// The control for an option, made from what the engine's catalog says of it.
import { exact, type Message, say, t } from "../../../locales/say.ts";
import type { NamedValue, OptionInfo } from "../../engine/types.ts";
import { setOption } from "../../state/actions.ts";
import { catalog, nameInTool, optionValue, recipeName } from "../../state/catalog.ts";
import { tuned } from "../../state/tuning.ts";
import { Field, Select } from "../../ui/fields.tsx";
import { ClassWeights } from "./ClassWeights.tsx";

export const labelled = (label: Message, isVariant: boolean) =>
  isVariant ? t("controls-variant", { label }) : say(label);

export const infoOf = (name: string) => catalog.value?.options.find((option) => option.name === name);

export const namedValues = (info: OptionInfo | undefined) =>
  info?.accepts.kind === "named" ? info.accepts.values : [];

/** A lesson's own variant comes with its recipe. It is listed too where a link or a lesson has set it. */
function offered(info: OptionInfo): NamedValue[] {
  const recipe = catalog.value?.recipes.find(({ name }) => name === recipeName.value);
  const inUse = [optionValue(info.name), new Map(recipe?.options).get(info.name)];
  return namedValues(info).filter(({ name, variant }) => !variant || inUse.includes(name));
}

export const leavesAChoice = (info: OptionInfo) => info.accepts.kind !== "named" || offered(info).length > 1;

/** For an option in the sentence of controls, which has no label for it to stand beside. */
export function NameInTool({ option }: { option: string }) {
  const name = nameInTool(option);
  return name ? <code class="wordy">{name}</code> : null;
}

interface Props {
  name: string;
  id?: string;
  offers?: (value: NamedValue) => boolean;
}

export function OptionControl(props: Props) {
  return (
    <>
      <Control {...props} />
      {tuned.value === props.name && <small class="tuned-mark">{t("tune-mark")}</small>}
    </>
  );
}

function Control({ name, id, offers = () => true }: Props) {
  const info = infoOf(name);
  if (!info) return null;
  const { accepts } = info;
  const label = id ? undefined : say(info.label);
  const value = optionValue(name);
  if (accepts.kind === "weights") return <ClassWeights id={id} name={name} />;
  if (accepts.kind === "named") {
    const options = offered(info)
      .filter(offers)
      .map((one) => ({
        value: one.name,
        label: labelled(one.label, one.variant),
        title: say(one.meaning),
      }));
    return <Select id={id} label={label} value={value} options={options} onChange={(to) => setOption(name, to)} />;
  }
  const fits = (number: number) => number >= accepts.least && (!accepts.whole || Number.isSafeInteger(number));
  return (
    <Field
      id={id}
      label={label}
      type="number"
      min={accepts.least}
      step={accepts.whole ? 1 : "any"}
      placeholder={
        accepts.none ? t(name === "max-depth" ? "controls-any-depth" : "controls-no-limit") : say(exact(info.default))
      }
      value={value === "none" ? "" : value}
      ready={(text) => (text === "" ? accepts.none : fits(Number(text)))}
      onCommit={(text) => setOption(name, text || (accepts.none ? "none" : info.default), name)}
    />
  );
}
