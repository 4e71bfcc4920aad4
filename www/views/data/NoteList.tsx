import { exact, say, t } from "../../../locales/say.ts";
import type { Note } from "../../engine/types.ts";
import type { Shown } from "../../state/grow.ts";
import { notesOf, replace, setColumns } from "./edits.ts";

/** All the notes. Each leads to its cells, and some to the change that they suggest. */
export function NoteList({ shown, onShow }: { shown: Shown; onShow: (note: Note) => void }) {
  const notes = notesOf(shown).sort((a, b) => Number(b.changesResult) - Number(a.changesResult));
  return (
    <section class="data-notes" aria-label={t("data-notes")}>
      <h3>{t("data-notes")}</h3>
      {notes.length === 0 && <p class="muted">{t("data-no-notes")}</p>}
      <ul>
        {notes.map((note, index) => (
          <li key={index} class={note.changesResult ? "weighty" : undefined}>
            {note.changesResult && <span class="unseen">{t("data-changes-result")} </span>}
            {say(note.message)}{" "}
            {(note.lines.length > 0 || note.column !== undefined) && (
              <button type="button" class="link" onClick={() => onShow(note)}>
                {t(note.lines.length > 0 ? "data-show-cells" : "data-show-column")}
              </button>
            )}{" "}
            <RemedyLink shown={shown} note={note} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function RemedyLink({ shown, note: { remedy, column } }: { shown: Shown; note: Note }) {
  if (column === undefined) return null;
  const link = (label: string, run: () => void) => (
    <button type="button" class="link" onClick={run}>
      {label}
    </button>
  );
  if (remedy?.kind === "keep-na") {
    return link(t("data-remedy-keep-na"), () => setColumns(shown.table, [column], { keepNa: true }));
  }
  if (remedy?.kind !== "make-blank") return null;
  return link(t("data-remedy-blank", { value: exact(remedy.value) }), () =>
    replace(shown, column, [String(remedy.value)], ""),
  );
}
