// What the reader did with the file, and what it suggests.

import { useState } from "preact/hooks";
import { list, say, t } from "../../../locales/say.ts";
import type { Note } from "../../engine/types.ts";
import type { Shown } from "../../state/grow.ts";
import { setView } from "../../state/store.ts";
import { useView } from "../../state/useView.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { clip } from "../../ui/text.ts";
import { likelyCodes, notesOf, setColumns, setCountColumn, setSheet, setUsed } from "./edits.ts";
import { TargetOffer } from "./TargetOffer.tsx";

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
  const [first, ...others] = importantNotes(shown).filter(
    (note) => note !== offered && note.remedy?.kind !== "choose-sheet",
  );
  const presenting = useView((now) => now.presenting);
  const isGrowing = useView((now) => now.place === "grow");
  const [whole, setWhole] = useState(false);
  return (
    <>
      {!presenting && <SheetOffer shown={shown} />}
      {!presenting && isGrowing && <TargetOffer shown={shown} />}
      <Offers shown={shown} />
      {first && !presenting && (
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

/** Until a sheet or a target is chosen, which shows that this is the sheet that was meant. */
function SheetOffer({ shown: { table, work } }: { shown: Shown }) {
  const { sheets, sheet = 0 } = table.format;
  if (sheets.length < 2 || !table.targetIsGuess || work.source.kind !== "file") return null;
  return (
    <div class="banner data-banner">
      <p>{t("data-sheet-offer", { count: sheets.length })}</p>
      <Select
        label={t("data-sheet")}
        value={String(sheet)}
        options={sheets.map((label, index) => ({ value: String(index), label }))}
        onChange={(index) => setSheet(Number(index))}
      />
    </div>
  );
}

/** ID3 is taught on categories, and would cut codes such as 1, 2 and 3 as if they were amounts. */
function CodesOffer({ shown: { table, work } }: { shown: Shown }) {
  const isDecided = (column: number) => work.reading.columns?.some((one) => one.column === column && one.kind);
  const codes = likelyCodes(table).filter((column) => !isDecided(column));
  if (work.settings.recipe !== "id3" || codes.length === 0 || work.view.lesson) return null;
  const first = clip(table.columns[codes[0] ?? 0]?.name ?? "");
  return (
    <div class="banner data-banner">
      <p class="spacer">{t("data-codes-offer", { first, others: codes.length - 1 })}</p>
      <Button small onClick={() => setColumns(table, codes, { kind: "category" })}>
        {t("data-codes-accept")}
      </Button>
      <Button small onClick={() => setColumns(table, codes, { kind: "number" })}>
        {t("data-codes-decline")}
      </Button>
    </div>
  );
}

const giveaways = ({ table }: Shown) => table.columns.flatMap(({ givesAway }, column) => (givesAway ? [column] : []));

/** The engine puts this note last among the table's. */
const giveawayNote = (shown: Shown) => (giveaways(shown).length > 0 ? shown.table.notes.at(-1) : undefined);

/** What one click would put right: a column that gives the answer away, coded categories, or a count of rows. */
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
      <CodesOffer shown={shown} />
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
