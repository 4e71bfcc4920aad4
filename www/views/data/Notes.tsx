// What the reader did with the file, and what it suggests.

import { useState } from "preact/hooks";
import { list, say, t } from "../../../locales/say.ts";
import type { Note } from "../../engine/types.ts";
import type { Shown } from "../../state/grow.ts";
import { setView } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { clip } from "../../ui/text.ts";
import { setCountColumn, setUsed } from "./edits.ts";

const notesOf = ({ table, tree }: Shown) => [...table.notes, ...tree.notes];

/** The notes that change the result. A column that is left out keeps only the note that says why, at the end. */
function importantNotes(shown: Shown): Note[] {
  const notes = notesOf(shown).filter(({ changesResult }) => changesResult);
  const isAside = ({ column }: Note) => column !== undefined && shown.table.columns[column]?.leftOut !== undefined;
  const saysWhy = (note: Note) =>
    !shown.work.roles.ignore?.includes(note.column ?? -1) &&
    note === notes.findLast(({ column }) => column === note.column);
  return [...notes.filter((note) => !isAside(note)), ...notes.filter((note) => isAside(note) && saysWhy(note))];
}

/** Above the tree: the first note that changes the result, and the way to the others. */
export function NotesBanner({ shown }: { shown: Shown }) {
  const offered = giveawayNote(shown);
  const [first, ...others] = importantNotes(shown).filter((note) => note !== offered);
  const [whole, setWhole] = useState(false);
  return (
    <>
      <Offers shown={shown} />
      {first && (
        <div class="banner warning data-banner">
          <button
            type="button"
            class={whole ? "data-note" : "data-note brief"}
            aria-expanded={whole}
            onClick={() => setWhole(!whole)}
          >
            <span>
              {whole
                ? say(
                    list(
                      "sentences",
                      [first, ...others].map(({ message }) => message),
                    ),
                  )
                : say(first.message)}
            </span>
          </button>
          <Button small onClick={() => setView({ place: "data" })}>
            {t("data-more-notes", { count: others.length })}
          </Button>
        </div>
      )}
    </>
  );
}

const giveaways = ({ table }: Shown) => table.columns.flatMap(({ givesAway }, column) => (givesAway ? [column] : []));

/** The engine puts this note last among the table's. */
const giveawayNote = (shown: Shown) => (giveaways(shown).length > 0 ? shown.table.notes.at(-1) : undefined);

/** What one click would put right: a column that gives the answer away, or one that counts rows. */
export function Offers({ shown }: { shown: Shown }) {
  const { table, work } = shown;
  const leave = giveaways(shown);
  const count = work.reading.countColumn === undefined ? table.countSuggestion : undefined;
  const counter = count === undefined || count === table.target ? undefined : table.columns[count];
  // Using the column on purpose, or leaving it out, declines the offer.
  const declined = [work.roles.keep, work.roles.ignore].some((columns) => columns?.includes(count ?? -1));
  return (
    <>
      {leave.length > 0 && (
        <div class="banner warning data-banner">
          <p class="spacer">{say(giveawayNote(shown)?.message ?? "")}</p>
          <Button small onClick={() => setUsed({ leave })}>
            {t("data-leave-giveaways", { count: leave.length })}
          </Button>
        </div>
      )}
      {counter && count !== undefined && !declined && (
        <div class="banner data-banner">
          <p class="spacer">{t("data-count-offer", { name: clip(counter.name) })}</p>
          <Button small onClick={() => setCountColumn(count)}>
            {t("data-count-accept")}
          </Button>
          <Button small onClick={() => setUsed(counter.used ? { use: [count] } : { leave: [count] })}>
            {t("data-count-decline")}
          </Button>
        </div>
      )}
    </>
  );
}

export function NoteList({ shown, onPick }: { shown: Shown; onPick: (column: number) => void }) {
  const notes = notesOf(shown).sort((a, b) => Number(b.changesResult) - Number(a.changesResult));
  return (
    <section class="data-notes" aria-label={t("data-notes")}>
      <h3>{t("data-notes")}</h3>
      {notes.length === 0 && <p class="muted">{t("data-no-notes")}</p>}
      <ul>
        {notes.map(({ message, changesResult, column }, index) => (
          <li key={index} class={changesResult ? "weighty" : undefined}>
            {changesResult && <span class="unseen">{t("data-changes-result")} </span>}
            {say(message)}{" "}
            {column !== undefined && (
              <button type="button" class="link" onClick={() => onPick(column)}>
                {t("data-show-column")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
