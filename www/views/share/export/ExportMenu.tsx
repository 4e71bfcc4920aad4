import "./export.css";
import { useState } from "preact/hooks";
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
import { partPicture } from "./partPicture.tsx";
import { type PictureFormat, pictureFile } from "./picture.ts";
import { WorksheetDialog } from "./WorksheetDialog.tsx";
import { wholeTree } from "./wholeTree.tsx";

const TEXTS: Record<ExportFormat, { label: string; about: string }> = {
  rules: { label: "Rules", about: "One for each leaf, in plain words" },
  python: { label: "Python", about: "A function that predicts a row" },
  sql: { label: "SQL", about: "An expression that scores a table in its database" },
  dot: { label: "Graphviz DOT", about: "To lay out and style in another program" },
  model: { label: "Model", about: "For the command espalier predict. It holds no rows" },
};

/** Makes a file and saves it under the table's name, or says why it could not. */
async function save({ work }: Shown, make: () => Promise<[Blob, string]>): Promise<void> {
  const endTask = beginTask();
  try {
    const [file, ending] = await make();
    download(file, `${stemOf(nameOf(work.source))}-${ending}`);
  } catch (error) {
    notice.value = { message: messageOf(error) };
  }
  endTask();
}

export function ExportMenu({ shown }: { shown: Shown }) {
  const [worksheet, setWorksheet] = useState(false);
  return (
    <>
      <Menu label="Export">
        <Choices shown={shown} onWorksheet={() => setWorksheet(true)} />
      </Menu>
      {worksheet && !splitsHidden.value && <WorksheetDialog shown={shown} onClose={() => setWorksheet(false)} />}
    </>
  );
}

function treeName(fold: number | undefined, step: number | undefined): string {
  if (fold === undefined) return step === undefined ? "The finished tree" : `The tree so far, at step ${step}`;
  return step === undefined ? `The tree of fold ${fold + 1}` : `The tree of fold ${fold + 1}, at step ${step}`;
}

function Choices({ shown, onWorksheet }: { shown: Shown; onWorksheet: () => void }) {
  if (treeIsOutdated.value) return <p class="menu-heading">The new tree is still growing.</p>;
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
      <p class="menu-heading">Pictures</p>
      <Picture shown={shown} label="Tree" file={`tree${suffix}`} draw={() => wholeTree(shown, step.peek())} />
      {[...document.querySelectorAll<HTMLElement>("[data-picture]")].map((part) => {
        const label = part.dataset.picture ?? "";
        const file = stemOf(label).toLowerCase();
        return (
          <Picture key={label} shown={shown} label={label} file={file} draw={() => partPicture(part, label, shown)} />
        );
      })}
      <p class="menu-heading">{treeName(fold, earlier)}</p>
      {Object.entries(TEXTS).map(([format, { label, about }]) => (
        <MenuItem key={format} about={about} onClick={() => saveText(format as ExportFormat)}>
          {label}
        </MenuItem>
      ))}
      <p class="menu-heading">On paper</p>
      {splitsHidden.value ? (
        <p class="menu-heading">The worksheet's key would give the guesses away.</p>
      ) : (
        <MenuItem about="The first splits to work out by hand, with an answer key" onClick={onWorksheet}>
          Worksheet…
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
      aria-label={`${label} as ${format.toUpperCase()}`}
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
