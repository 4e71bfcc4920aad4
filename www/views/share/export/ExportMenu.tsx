import "./export.css";
import { useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { beginTask } from "../../../engine/busy.ts";
import { ask, messageOf } from "../../../engine/client.ts";
import type { ExportFormat } from "../../../engine/types.ts";
import { nameOf } from "../../../state/files.ts";
import type { Shown } from "../../../state/grow.ts";
import { splitsHidden } from "../../../state/guess.ts";
import { notice } from "../../../state/notice.ts";
import { treeIsOutdated } from "../../../state/overdue.ts";
import { step, stepCount } from "../../../state/position.ts";
import { download, stemOf } from "../../../ui/download.ts";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { isFramed } from "../frame.ts";
import { partPicture } from "./partPicture.tsx";
import { type PictureFormat, pictureFile } from "./picture.ts";
import { WorksheetDialog } from "./WorksheetDialog.tsx";
import { wholeTree } from "./wholeTree.tsx";

const FORMATS: ExportFormat[] = ["rules", "python", "sql", "dot", "model"];

/** Makes a file and saves it under the table's name, or says why it could not. */
async function save({ work }: Shown, make: () => Promise<[Blob, string]>): Promise<void> {
  const endTask = beginTask();
  try {
    const [file, ending] = await make();
    download(file, `${stemOf(nameOf(work.source))}-${ending}`);
    if (isFramed) notice.value = { message: t("download-from-frame"), calm: true };
  } catch (error) {
    notice.value = { message: messageOf(error) };
  }
  endTask();
}

export function ExportMenu({ shown }: { shown: Shown }) {
  const [worksheet, setWorksheet] = useState(false);
  return (
    <>
      <Menu label={t("export-menu")}>
        <Choices shown={shown} onWorksheet={() => setWorksheet(true)} />
      </Menu>
      {worksheet && !splitsHidden.value && <WorksheetDialog shown={shown} onClose={() => setWorksheet(false)} />}
    </>
  );
}

function treeName(index: number | undefined, step: number | undefined): string {
  if (index === undefined) return step === undefined ? t("export-menu-finished") : t("export-menu-at-step", { step });
  const fold = index + 1;
  return step === undefined ? t("export-menu-fold", { fold }) : t("export-menu-fold-at-step", { fold, step });
}

function Choices({ shown, onWorksheet }: { shown: Shown; onWorksheet: () => void }) {
  if (treeIsOutdated.value) return <p class="menu-heading">{t("export-menu-growing")}</p>;
  const { fold } = shown.work;
  const earlier = step.value < stepCount.value ? step.value : undefined;
  const suffix = (fold === undefined ? "" : `-fold-${fold + 1}`) + (earlier === undefined ? "" : `-step-${earlier}`);
  const saveText = (format: ExportFormat) =>
    save(shown, async () => {
      const { text, extension } = await ask({ kind: "export", spec: shown.spec, format, step: earlier });
      return [new Blob([text]), `${format === "rules" || format === "model" ? format : "tree"}${suffix}.${extension}`];
    });
  return (
    <>
      <p class="menu-heading">{t("export-menu-pictures")}</p>
      <Picture
        shown={shown}
        label={t("export-menu-tree")}
        file={`tree${suffix}`}
        draw={() => wholeTree(shown, step.peek(), suffix && treeName(fold, earlier))}
      />
      {[...document.querySelectorAll<HTMLElement>("[data-picture]")].map((part) => {
        const label = part.dataset.picture ?? "";
        const file = stemOf(label).toLowerCase();
        return (
          <Picture key={label} shown={shown} label={label} file={file} draw={() => partPicture(part, label, shown)} />
        );
      })}
      <p class="menu-heading">{treeName(fold, earlier)}</p>
      {FORMATS.map((format) => (
        <MenuItem key={format} about={t(`export-as-${format}-about`)} onClick={() => saveText(format)}>
          {t(`export-as-${format}`)}
        </MenuItem>
      ))}
      <p class="menu-heading">{t("export-menu-paper")}</p>
      {splitsHidden.value ? (
        <p class="menu-heading">{t("export-menu-worksheet-hidden")}</p>
      ) : (
        <MenuItem about={t("export-menu-worksheet-about")} onClick={onWorksheet}>
          {t("export-menu-worksheet")}
        </MenuItem>
      )}
    </>
  );
}

interface PictureProps {
  shown: Shown;
  label: string;
  file: string;
  draw: () => Promise<SVGSVGElement>;
}

function Picture({ shown, label, file, draw }: PictureProps) {
  const button = (format: PictureFormat) => (
    <button
      type="button"
      class="menu-item"
      aria-label={t("export-menu-picture-as", { picture: label, format: format.toUpperCase() })}
      onClick={() => save(shown, async () => [await pictureFile(await draw(), format), `${file}.${format}`])}
    >
      {format.toUpperCase()}
    </button>
  );
  return (
    <div class="picture-choice">
      <span>{label}</span>
      {button("svg")}
      {button("png")}
    </div>
  );
}
