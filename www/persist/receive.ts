// Opens what arrives: a table, a link or a saved page. Whatever goes wrong, the work on the page stays.
import { signal } from "@preact/signals";
import { list, type Message, message, say, t } from "../../locales/say.ts";
import { beginTask } from "../engine/busy.ts";
import { messageOf } from "../engine/client.ts";
import { openSource } from "../state/actions.ts";
import { addFile, type FileRef, filesIn, knownFile, mapFiles, sampleOf } from "../state/files.ts";
import { tryReading } from "../state/grow.ts";
import { notice } from "../state/notice.ts";
import { open, shown } from "../state/store.ts";
import { type Bundle, type Carrier, SAVED_PAGE, unpack } from "./bundle.ts";
import { withGuessesKept } from "./guesses.ts";
import { fixLanguage } from "./language.ts";
import { differenceFrom, withThresholdsFound } from "./otherCopy.ts";
import { bundleIn } from "./savedPage.ts";

export interface Awaited {
  bundle: Bundle;
  missing: FileRef;
  /** The last file that was offered, and why it would not do. */
  refused?: { file: FileRef; message: string };
}

/** Work that came without a file that it needs. The next file to be opened is taken for it. */
export const awaited = signal<Awaited>();

/** Resolves to whether the work came to show. An error becomes the page's notice. */
async function attempt(opening: () => Promise<boolean>): Promise<boolean> {
  const endTask = beginTask();
  try {
    return await opening();
  } catch (error) {
    if (awaited.peek()) awaited.value = undefined;
    notice.value = { message: messageOf(error) };
    return false;
  } finally {
    endTask();
  }
}

let lastFile: File | undefined;

/** Where every dropped, pasted or picked file goes. */
export function openFile(file: File): Promise<boolean> {
  lastFile = file;
  return attempt(async () => {
    const text = await bundleIn(file);
    const bundle = text === undefined ? undefined : await unpack(text, SAVED_PAGE);
    if (file !== lastFile) return false;
    if (bundle) return receive(bundle);
    const [table, wanted] = [addFile(file, file.name), awaited.peek()];
    return wanted ? supply(wanted, table) : openSource(table);
  });
}

export const openPacked = (text: string, from: Carrier) => attempt(async () => receive(await unpack(text, from)));

export const openWork = (work: Bundle["work"]) => attempt(() => receive({ work, files: new Map() }));

export function takeFiles({ work, files }: Bundle): void {
  for (const { id, name } of filesIn(work)) {
    const blob = files.get(id);
    if (blob && !knownFile(id)) addFile(blob, name, id);
  }
}

async function receive(bundle: Bundle): Promise<boolean> {
  if (bundle.language) await fixLanguage(bundle.language);
  takeFiles(bundle);
  const work = mapFiles(bundle.work, (file) => knownFile(file.id) ?? file);
  if (work.source.kind === "sample" && !sampleOf(work.source)) {
    throw new Error(t("bundle-unknown-sample", { sample: work.source.id }));
  }
  const missing = filesIn(work).find(({ id }) => !knownFile(id));
  awaited.value = missing && { bundle, missing };
  if (missing) return false;
  const opened = await open(work);
  const remarks = await differences(bundle, opened);
  const before = notice.peek();
  if (remarks.length > 0 && (opened || before)) {
    notice.value = {
      calm: opened,
      ...before,
      message: say(list("sentences", before ? [before.message, ...remarks] : remarks)),
    };
  }
  return opened;
}

/** Why the screen may not be the one that the link was made from. */
async function differences(bundle: Bundle, opened: boolean): Promise<Message[]> {
  const now = opened ? shown.peek() : undefined;
  const ofTable = now && (await differenceFrom(bundle, now));
  return [
    ...(ofTable ? [ofTable] : []),
    ...(bundle.lacksGroups ? [message("bundle-lacks-groups")] : []),
    ...(bundle.lacksEdits ? [message("bundle-lacks-edits")] : []),
  ];
}

async function supply(wanted: Awaited, file: FileRef): Promise<boolean> {
  const { bundle, missing } = wanted;
  const supplied = mapFiles(bundle.work, (other) => (other.id === missing.id ? file : other));
  const isTable = supplied.source.id === file.id;
  const guesses = isTable && !bundle.lacksGroups && !bundle.lacksEdits ? bundle.guesses : undefined;
  const work = guesses ? await withGuessesKept(supplied, guesses, bundle.fingerprint) : supplied;
  const refuse = (why: string) => {
    awaited.value = { ...wanted, refused: { file, message: why } };
    notice.value = undefined;
    return false;
  };
  // Columns are named by position, so the settings would fall on the wrong ones in a table of another width.
  const columns = isTable ? (await tryReading(work))?.names.length : undefined;
  if (bundle.shape && columns !== undefined && columns !== bundle.shape.columns) {
    return refuse(t("bundle-other-columns", { file: file.name, count: columns }));
  }
  if (await receive({ ...bundle, work: isTable ? await withThresholdsFound(work, bundle) : work })) return true;
  const problem = notice.peek();
  return problem && !problem.calm && !awaited.peek() ? refuse(problem.message) : false;
}
