import "./export.css";
import { t } from "../../../../locales/say.ts";
import { ask } from "../../../engine/client.ts";
import type { ExportFormat } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { treeIsOutdated } from "../../../state/overdue.ts";
import { Button } from "../../../ui/Button.tsx";
import { exportedTree, save } from "./save.ts";

const FORMATS: ExportFormat[] = ["rules", "python", "sql", "dot", "model"];

/** The tree as rules, as code and as a model file. */
export function ModelExports({ shown }: { shown: Shown }) {
  const { step, name, suffix } = exportedTree(shown);
  const saveAs = (format: ExportFormat) =>
    save(shown, async () => {
      const { text, extension } = await ask({ kind: "export", spec: shown.spec, format, step });
      return [new Blob([text]), `${format === "rules" || format === "model" ? format : "tree"}${suffix}.${extension}`];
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
            disabled={treeIsOutdated.value}
            onClick={() => saveAs(format)}
          >
            {t(`export-as-${format}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}
