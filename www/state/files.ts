// The bytes of the files that the work names.
import { t } from "../../locales/say.ts";
import { fileNumber, mendedNumber } from "../engine/inputs.ts";
import type { Edits, ReadOptions } from "../engine/types.ts";
import { samples } from "../samples/index.ts";
import { type SampleRef, tableOfSample } from "./sampleTables.ts";

export interface FileRef {
  kind: "file";
  id: string;
  name: string;
}

export type Source = FileRef | SampleRef;

const COPIED_UP_TO_BYTES = 10 << 20;
const blobs = new Map<string, Blob>();
const files = new Map<string, FileRef>();

export const newFileId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function addFile(blob: Blob, name: string, id = newFileId()): FileRef {
  blobs.set(id, blob);
  // A file can no longer be read once it is saved again on disk, as a class's survey often is.
  if (blob instanceof File && blob.size <= COPIED_UP_TO_BYTES) {
    blob.arrayBuffer().then(
      (bytes) => blobs.set(id, new Blob([bytes])),
      () => {},
    );
  }
  const file: FileRef = { kind: "file", id, name };
  files.set(id, file);
  return file;
}

export const knownFile = (id: string) => files.get(id);

/** A copy of some work in which each file that it names, wherever that is, has been passed through `change`. */
export function mapFiles<T>(data: T, change: (file: FileRef) => FileRef): T {
  return JSON.parse(JSON.stringify(data), (_, value) => (value?.kind === "file" && value.id ? change(value) : value));
}

export function filesIn(data: unknown): FileRef[] {
  const found = new Map<string, FileRef>();
  mapFiles(data, (file) => found.set(file.id, file) && file);
  return [...found.values()];
}

export const sampleOf = (source: Source) =>
  source.kind === "sample" ? samples.find(({ id }) => id === source.id) : undefined;

export const nameOf = (source: Source) =>
  source.kind === "file" ? source.name : (sampleOf(source)?.title ?? t("source-unknown-sample"));

const tableOf = (source: Source) => (source.kind === "sample" ? tableOfSample(source) : undefined);

export function blobOf(source: Source): Blob {
  const blob = tableOf(source)?.blob ?? blobs.get(source.id);
  if (!blob) throw new Error(t("source-missing"));
  return blob;
}

/** The number that requests know a file by: as a table read and mended in some way or, given none, as unread bytes. */
export function numberOf(source: Source, reading?: ReadOptions & { edits?: Edits }): number {
  const { key = source.id, blob: own, labelOrders = [] } = tableOf(source) ?? {};
  const blob = () => own ?? blobOf(source);
  if (!reading) return fileNumber(key, blob);
  const { edits, columns, countColumn, dropRepeats, ...format } = { locale: userLocale(), labelOrders, ...reading };
  const read = fileNumber(key, blob, { ...format, keepsText: true });
  if (!edits && !columns?.length && countColumn === undefined && !dropRepeats) return read;
  return mendedNumber(read, edits ?? {}, {
    ...format,
    columns: columns ?? [],
    countColumn,
    dropRepeats: !!dropRepeats,
  });
}

let locale: string | undefined;

export const userLocale = () => (locale ??= withRegion());

/** The region hints at the encoding of an old file: `ja` becomes `ja-Jpan-JP`. */
function withRegion(): string {
  try {
    return new Intl.Locale(navigator.language).maximize().baseName;
  } catch {
    // Chromium on Linux can report a tag such as `en-US@posix`.
    return navigator.language;
  }
}
