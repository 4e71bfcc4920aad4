import "./export.css";
import { t } from "../../../../locales/say.ts";
import { ask } from "../../../engine/client.ts";
import { blobOfText } from "../../../engine/pieces.ts";
import type { ExportFormat } from "../../../engine/types.ts";
import { member } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { splitsHidden } from "../../../state/guess.ts";
import { treeIsOutdated } from "../../../state/overdue.ts";
import { methodOf, specOf, wholeSpecOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { exportedTree, foldSuffix, save } from "./save.ts";

const FORMATS: ExportFormat[] = ["rules", "python", "sql", "dot", "model"];
const OF_ALL_TREES: ExportFormat[] = ["python", "model"];

/** The tree as rules, as code and as a model file. */
export function ModelExports({ shown }: { shown: Shown }) {
  const { work } = shown;
  const one = { ...exportedTree(shown), spec: shown.spec };
  const all = methodOf(work) && {
    step: undefined,
    suffix: foldSuffix(work),
    spec: wholeSpecOf(work),
  };
  const name = all ? t("members-export-of", { tree: one.name }) : one.name;
  // Under its own number, the first member is not taken for the whole ensemble.
  if (all) one.spec = specOf(work, { kind: "member", member: member.value, fold: work.fold });
  const saveAs = (format: ExportFormat) =>
    save(shown, async () => {
      const { spec, step, suffix } = (OF_ALL_TREES.includes(format) && all) || one;
      const { text, extension } = await ask({ kind: "export", spec, format, step });
      return [
        await blobOfText([text]),
        `${format === "rules" || format === "model" ? format : "tree"}${suffix}.${extension}`,
      ];
    });
  return (
    <section class="card model-exports" aria-label={t("export-menu")}>
      <h2>
        {t("export-menu")} <span class="muted">{treeIsOutdated.value ? t("export-menu-growing") : name}</span>
      </h2>
      <div class="row">
        {FORMATS.map((format) => (
          <Button
            key={format}
            small
            title={t(`export-as-${format}-about`)}
            disabled={treeIsOutdated.value || (!!all && OF_ALL_TREES.includes(format) && splitsHidden.value)}
            onClick={() => saveAs(format)}
          >
            {t(`export-as-${format}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}
