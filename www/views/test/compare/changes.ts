import { catalog } from "../../../state/catalog.ts";
import type { Shown } from "../../../state/grow.ts";
import { clip, counted } from "../../../ui/text.ts";

type Compared = Omit<Shown, "work">;

const COLUMNS_NAMED = 3;

/** What sets one tree apart from the other, in a few words each. */
export function changesOf(one: Compared | undefined, other: Compared | undefined): string[] {
  if (!one || !other) return [];
  const { table, tree, spec } = one;
  const settings = tree.settings.filter(({ value }, index) => other.tree.settings[index]?.value !== value);
  const lacked = table.columns.filter(({ leftOut }, index) => leftOut && other.table.columns[index]?.used);
  const names =
    lacked.length > COLUMNS_NAMED ? [counted(lacked.length, "column")] : lacked.map(({ name }) => clip(name));
  const { decisions = [], cuts = [], verdicts = 0 } = spec.hand ?? {};
  return [
    table.target !== other.table.target && `Target: ${clip(table.columns[table.target]?.name ?? "")}`,
    ...settings.map(({ name, value }) => inWords(name, value)),
    lacked.length > 0 && `Without ${names.join(", ")}`,
    decisions.length + cuts.length + verdicts > 0 && "With your changes",
  ].filter((words) => words !== false);
}

function inWords(name: string, value: string): string {
  const info = catalog.value?.options.find((option) => option.name === name);
  const named = info?.accepts.kind === "named" ? info.accepts.values.find((one) => one.name === value) : undefined;
  return `${info?.label ?? name}: ${named?.label ?? value}`;
}
