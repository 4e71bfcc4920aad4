import { say, t } from "../../../../locales/say.ts";
import type { Tunable } from "../../../engine/types.ts";
import { catalog, optionValue } from "../../../state/catalog.ts";
import { QUARTER } from "../../../state/hand.ts";
import { shown, work } from "../../../state/store.ts";
import { setTuned, setValidation, tuned } from "../../../state/tuning.ts";
import { INNER_FOLDS } from "../../../state/work.ts";
import { Field, Select } from "../../../ui/fields.tsx";
import { HeldOutAmount } from "../../../ui/HeldOutAmount.tsx";

const WAYS = ["folds", "share", "rows"] as const;

/** The number of trees needs an ensemble, and cp a recipe that prunes by it. */
const NEEDS: Record<string, string> = { trees: "ensemble", cp: "cp" };

export function TunedOption() {
  const { options = [], tunable = [] } = catalog.value ?? {};
  const applies = (name: string) => name === tuned.value || optionValue(NEEDS[name] ?? "") !== "none";
  const offered = options.filter(({ name }) => tunable.includes(name as Tunable) && applies(name));
  return (
    <Select
      label={t("tune-option")}
      value={tuned.value ?? ""}
      options={[
        { value: "", label: t("tune-nothing") },
        ...offered.map(({ name, label }) => ({ value: name, label: say(label) })),
      ]}
      onChange={(name) => setTuned((name || undefined) as Tunable | undefined)}
    />
  );
}

export function ValidateOn() {
  const way = work.value.validation ?? INNER_FOLDS;
  const choose = (kind: string) => {
    const [first, last] = [0.5, 0.75].map((share) => Math.floor((shown.peek()?.table.rows ?? 0) * share));
    const rows = { kind: "rows", rows: `${(first ?? 0) + 1}-${last}` } as const;
    return setValidation({ ...(kind === "rows" ? rows : kind === "share" ? QUARTER : INNER_FOLDS) });
  };
  const [ways, label] = [WAYS.map((value) => ({ value, label: t(`tune-on-${value}`) })), t(`tune-amount-${way.kind}`)];
  return (
    <span class="clause test-on">
      {way.kind !== "rows" && <HeldOutAmount way={way} label={label} onChange={setValidation} />}
      <Select label={t("tune-on")} value={way.kind} options={ways} onChange={choose} />
      {way.kind === "rows" && (
        <Field label={label} value={way.rows} onCommit={(rows) => setValidation({ ...way, rows })} />
      )}
    </span>
  );
}
