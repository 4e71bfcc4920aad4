import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer.ts";
import { addFile, type FileRef, numberOf } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { Button } from "../../ui/Button.tsx";
import { download, stemOf } from "../../ui/download.ts";
import { FileButton } from "../../ui/fields.tsx";
import { counted } from "../../ui/text.ts";
import { Waiting } from "../../ui/Waiting.tsx";

/** Takes a file of new rows, and gives it back with the predictions of the tree on the page. */
export function PredictFile({ shown }: { shown: Shown }) {
  const [given, setGiven] = useState<FileRef>();
  const locale = navigator.language;
  const asked = useAnswer(
    () => given && { kind: "predict-file", by: { spec: shown.spec }, file: numberOf(given), locale },
  );
  const take = (file: File | undefined) => file && setGiven(addFile(file, file.name));
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  useLayoutEffect(() => setGiven(undefined), [shown.work.source.id]);
  const result = asked.value;
  // Without the byte-order mark, Excel takes UTF-8 for a Windows code page.
  const save = () =>
    download(
      new Blob(["\uFEFF", result?.csv ?? ""], { type: "text/csv" }),
      `${stemOf(given?.name ?? "")}-predicted.csv`,
    );

  return (
    <section
      class="stack predict-file"
      aria-label="A file of new rows"
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <div class="row">
        <p class="spacer">
          <strong>Many new rows?</strong> Drop their file here.
        </p>
        <FileButton onFile={take}>Predict a file…</FileButton>
      </div>
      {asked.problem ? (
        <p class="problem" role="alert">
          {given?.name}: {asked.problem}
        </p>
      ) : (
        <Waiting on={asked} />
      )}
      {result && (
        <>
          <div class="row">
            <p class="spacer" role="status">
              Predicted {counted(result.rows, "row")} of {given?.name}.
            </p>
            <Button look="primary" onClick={save}>
              Save as CSV
            </Button>
          </div>
          {result.notes.map((note) => (
            <p key={note} class="caution">
              {note}
            </p>
          ))}
        </>
      )}
    </section>
  );
}
