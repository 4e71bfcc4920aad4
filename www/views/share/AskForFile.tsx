import "./share.css";
import { t } from "../../../locales/say.ts";
import { type Awaited, awaited, openFile } from "../../persist/receive.ts";
import { openSource } from "../../state/actions.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/fields.tsx";

function request({ bundle: { work, shape }, missing }: Awaited): string {
  const isTest = work.testing.kind === "file" && work.testing.file.id === missing.id;
  if (isTest) return t("ask-file-test");
  if (!shape) return t("ask-file-named", { file: missing.name });
  return t("ask-file-sized", shape);
}

export function AskForFile() {
  const wanted = awaited.value;
  if (!wanted) return null;
  const { refused } = wanted;
  const giveUp = () => {
    if (awaited.peek() === wanted) awaited.value = undefined;
  };
  return (
    <Dialog title={t("ask-file-title")} onClose={giveUp}>
      <div class="share-way">
        <p role="status">{request(wanted)}</p>
        {refused && (
          <p class="share-problem" role="alert">
            {refused.message}
          </p>
        )}
        <div class="row">
          <FileButton onFile={openFile}>{t("ask-file-choose")}</FileButton>
          <span class="muted">{t("ask-file-drop")}</span>
          <span class="spacer" />
          {refused && (
            <Button
              onClick={() => {
                giveUp();
                void openSource(refused.file);
              }}
            >
              {t("ask-file-without-link")}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
