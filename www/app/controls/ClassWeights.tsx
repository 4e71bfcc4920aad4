// The control for class weights. It lists them in the classes' order, so that the address holds no class's name.
import { t } from "../../../locales/say.ts";
import { setOption } from "../../state/actions.ts";
import { optionValue } from "../../state/catalog.ts";
import { shown } from "../../state/store.ts";
import { Field, Select } from "../../ui/fields.tsx";

export function ClassWeights({ id, name }: { id?: string; name: string }) {
  const classes = shown.value?.tree.targetClasses ?? [];
  const value = optionValue(name).replace("none", "");
  const weights = value === "" || value === "balanced" ? undefined : value.split(",");
  const ways = [
    { value: "", label: t("controls-weights-none") },
    { value: "balanced", label: t("controls-weights-balanced"), title: t("controls-weights-balanced-meaning") },
    { value: (weights ?? classes.map(() => "1")).join(), label: t("controls-weights-typed") },
  ];
  const weigh = (place: number, text: string) =>
    setOption(name, classes.map((_, at) => (at === place ? text : weights?.[at]) || "1").join(), name);
  return (
    <span class="class-weights">
      <Select
        id={id}
        value={value}
        options={classes.length > 0 ? ways : ways.slice(0, 1)}
        onChange={(way) => setOption(name, way || "none")}
      />
      {weights &&
        classes.map((text, place) => (
          <span key={text}>
            <span class="ellipsis">{text}</span>
            <Field
              label={t("controls-weight-of", { name: text })}
              type="number"
              min={0}
              step="any"
              value={weights[place] ?? "1"}
              ready={(typed) => Number(typed) > 0}
              onCommit={(typed) => weigh(place, typed)}
            />
          </span>
        ))}
    </span>
  );
}
