import "./export.css";
import { t } from "../../../../locales/say.ts";
import { method } from "../../../state/ensemble.ts";
import type { Shown } from "../../../state/grow.ts";
import { splitsHidden } from "../../../state/guess.ts";
import { treeIsOutdated } from "../../../state/overdue.ts";
import { Button } from "../../../ui/Button.tsx";
import { stemOf } from "../../../ui/download.ts";
import { partPicture } from "./partPicture.tsx";
import { pictureFile } from "./picture.ts";
import { exportedTree, save } from "./save.ts";
import { wholeTree } from "./wholeTree.tsx";

interface Props {
  shown: Shown;
  onSave: () => void;
  onWorksheet: () => void;
}

/** Pictures of the tree and of the views that are open, and the worksheet. */
export function AsPicture(props: Props) {
  return (
    <section class="share-way">
      <h3>{t("share-as-picture")}</h3>
      {treeIsOutdated.value ? <p class="muted">{t("export-menu-growing")}</p> : <Choices {...props} />}
    </section>
  );
}

function Choices({ shown, onSave, onWorksheet }: Props) {
  const { step, name, suffix } = exportedTree(shown);
  const choice = (label: string, file: string, draw: () => Promise<SVGSVGElement>) => (
    <div key={label} class="picture-choice">
      <span>{label}</span>
      {(["svg", "png"] as const).map((format) => (
        <Button
          key={format}
          small
          aria-label={t("export-menu-picture-as", { picture: label, format: format.toUpperCase() })}
          onClick={() => {
            onSave();
            void save(shown, async () => [await pictureFile(await draw(), format), `${file}.${format}`]);
          }}
        >
          {format.toUpperCase()}
        </Button>
      ))}
    </div>
  );
  return (
    <>
      <div class="picture-choices">
        {choice(t("export-menu-tree"), suffix.includes("tree") ? suffix.slice(1) : `tree${suffix}`, () =>
          wholeTree(shown, step ?? shown.tree.steps, suffix && name),
        )}
        {[...document.querySelectorAll<HTMLElement>("[data-picture]")].map((part) => {
          const label = part.dataset.picture ?? "";
          return choice(label, stemOf(label).toLowerCase(), () => partPicture(part, label, shown));
        })}
      </div>
      {splitsHidden.value ? (
        <p class="muted">{t("export-menu-worksheet-hidden")}</p>
      ) : method.value && method.value !== "adaboost" ? (
        <p class="muted">{t("worksheet-not-for-model")}</p>
      ) : (
        <div class="row">
          <Button onClick={onWorksheet}>{t("export-menu-worksheet")}</Button>
          <span class="muted">{t(method.value ? "worksheet-adaboost-about" : "export-menu-worksheet-about")}</span>
        </div>
      )}
      <p class="muted">{t("share-code-elsewhere")}</p>
    </>
  );
}
