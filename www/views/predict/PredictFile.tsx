import { useLayoutEffect, useState } from "preact/hooks";
import { message, say, t } from "../../../locales/say.ts";
import { type AskOptions, ask } from "../../engine/client.ts";
import { blobOfText } from "../../engine/pieces.ts";
import type { Request } from "../../engine/types.ts";
import { useAnswer } from "../../engine/useAnswer.ts";
import { addFile, type FileRef, numberOf, userLocale } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { wholeSpecOf } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { download, stemOf } from "../../ui/download.ts";
import { Check, FileButton } from "../../ui/fields.tsx";
import { Rich } from "../../ui/Rich.tsx";
import { Waiting } from "../../ui/Waiting.tsx";

async function askInPieces(request: Extract<Request, { kind: "predict-file" }>, options: AskOptions) {
  // Without the byte-order mark, Excel takes UTF-8 for a Windows code page.
  const pieces = [new Blob(["\uFEFF"])];
  for (let start = 0; ; ) {
    const piece = await ask({ ...request, start }, options);
    pieces.push(await blobOfText([piece.csv]));
    if (piece.next === undefined) return { ...piece, file: new Blob(pieces, { type: "text/csv" }) };
    options.onProgress?.({ doing: message("doing-predicting"), share: piece.share });
    start = piece.next;
  }
}

/** Takes a file of new rows, and gives it back with the predictions of the tree on the page. */
export function PredictFile({ shown }: { shown: Shown }) {
  const [given, setGiven] = useState<FileRef>();
  const [wanted, setWanted] = useState(false);
  const hasClasses = shown.table.task === "classify";
  const probabilities = wanted && hasClasses;
  const asked = useAnswer(
    () =>
      given && {
        kind: "predict-file",
        by: { spec: wholeSpecOf(shown.work) },
        file: numberOf(given),
        locale: userLocale(),
        probabilities,
      },
    askInPieces,
  );
  const take = (file: File | undefined) => file && setGiven(addFile(file, file.name));
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  useLayoutEffect(() => setGiven(undefined), [shown.work.source.id]);
  const name = given?.name ?? "";
  const result = asked.value;
  const save = (file: Blob) => download(file, `${t("predict-file-name", { stem: stemOf(name) })}.csv`);

  return (
    <section
      class="stack predict-file prompt"
      aria-label={t("predict-file")}
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <div class="row">
        <p class="spacer">
          <Rich message={message("predict-file-invitation")} />
        </p>
        <FileButton onFile={take}>{t("predict-file-choose")}</FileButton>
      </div>
      {given && hasClasses && (
        <Check checked={wanted} onChange={setWanted}>
          {t("predict-file-probabilities")}
        </Check>
      )}
      {asked.problem ? (
        <p class="problem" role="alert">
          {t("predict-file-problem", { file: name, problem: asked.problem })}
        </p>
      ) : (
        <Waiting on={asked} />
      )}
      {result && (
        <>
          <div class="row">
            <p class="spacer" role="status">
              {t("predict-file-done", { count: result.rows, file: name })}
            </p>
            <Button look="primary" onClick={() => save(result.file)}>
              {t("predict-file-save")}
            </Button>
          </div>
          {result.notes.map(say).map((note) => (
            <p key={note} class="caution">
              {note}
            </p>
          ))}
        </>
      )}
    </section>
  );
}
