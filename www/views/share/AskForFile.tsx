import "./share.css";
import { type Awaited, awaited, openFile } from "../../persist/receive.ts";
import { openSource } from "../../state/actions.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/fields.tsx";
import { counted } from "../../ui/text.ts";

function request({ bundle: { work, shape }, missing }: Awaited): string {
  const isTest = work.testing.kind === "file" && work.testing.file.id === missing.id;
  if (isTest) return "The tree is tested on a second file, which is not here. Open that file too.";
  if (!shape) return `This work needs a file that is not here: ${missing.name}. Open it to go on.`;
  const size = `${counted(shape.rows, "row")} and ${counted(shape.columns, "column")}`;
  return `This link holds the settings for a table of ${size}, but not the table itself. Open that file to see its tree.`;
}

export function AskForFile() {
  const wanted = awaited.value;
  if (!wanted) return null;
  const { refused } = wanted;
  const giveUp = () => {
    if (awaited.peek() === wanted) awaited.value = undefined;
  };
  return (
    <Dialog title="Which file is it?" onClose={giveUp}>
      <div class="share-way">
        <p role="status">{request(wanted)}</p>
        {refused && (
          <p class="share-problem" role="alert">
            {refused.message}
          </p>
        )}
        <div class="row">
          <FileButton onFile={openFile}>Choose the file…</FileButton>
          <span class="muted">or drop it here</span>
          <span class="spacer" />
          {refused && (
            <Button
              onClick={() => {
                giveUp();
                void openSource(refused.file);
              }}
            >
              Open it without the link
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
