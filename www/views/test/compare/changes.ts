import { exact, list, t } from "../../../../locales/say.ts";
import { catalog } from "../../../state/catalog.ts";
import type { Tabled } from "../../../state/grow.ts";
import { ENSEMBLE_OPTIONS } from "../../../state/work.ts";
import { clip } from "../../../ui/text.ts";

const COLUMNS_NAMED = 3;

/** What sets one tree apart from the other, in a few words each. */
export function changesOf(one: Tabled | undefined, other: Tabled | undefined): string[] {
  if (!one || !other) return [];
  const { table, tree, spec } = one;
  const settings = tree.settings.filter(({ name, value, idle }, index) => {
    const theirs = other.tree.settings[index];
    return ENSEMBLE_OPTIONS.includes(name)
      ? !idle && (theirs?.idle || theirs?.value !== value)
      : theirs?.value !== value;
  });
  const lacked = table.columns.filter(({ leftOut }, index) => leftOut && other.table.columns[index]?.used);
  const without =
    lacked.length > COLUMNS_NAMED
      ? t("compare-without-many", { columns: lacked.length })
      : t("compare-without", {
          columns: list(
            "commas",
            lacked.map(({ name }) => clip(name)),
          ),
        });
  const { decisions = [], cuts = [], verdicts = 0 } = spec.hand ?? {};
  return [
    table.target !== other.table.target &&
      t("compare-target", { column: clip(table.columns[table.target]?.name ?? "") }),
    ...settings.map(({ name, value }) => inWords(name, value)),
    lacked.length > 0 && without,
    decisions.length + cuts.length + verdicts > 0 && t("compare-with-changes"),
  ].filter((words) => words !== false);
}

function inWords(name: string, value: string): string {
  const info = catalog.value?.options.find((option) => option.name === name);
  const named = info?.accepts.kind === "named" ? info.accepts.values.find((one) => one.name === value) : undefined;
  return t("compare-setting", {
    name: info?.label ?? name,
    value: named?.label ?? (Number(value) ? exact(value) : value),
  });
}
