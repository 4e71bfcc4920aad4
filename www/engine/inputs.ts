// Requests name files by number. This gives out the numbers, and finds the files that a request needs.
import { transfer } from "comlink";
import type { Input, ReadPiece } from "./loader.ts";
import type { Edits, ReadOptions, Request, Spec } from "./types.ts";

const numbers = new Map<string, number>();
const sources: { blob: () => Blob; options?: ReadOptions; mending?: Input["mending"] }[] = [];

/** The engine takes a list that is absent, but not one that is `undefined`. */
const defined = (options: ReadOptions): ReadOptions => JSON.parse(JSON.stringify(options));

/** The number of a file read in one way or, without `options`, loaded but left unread. */
export function fileNumber(id: string, blob: () => Blob, options?: ReadOptions): number {
  const key = JSON.stringify([id, options]);
  if (!numbers.has(key)) numbers.set(key, sources.push({ blob, options: options && defined(options) }) - 1);
  return numbers.get(key) as number;
}

/** The number of a table that is made from the table `from`, without reading its file again. */
export function mendedNumber(from: number, edits: Edits, options: ReadOptions): number {
  const key = JSON.stringify([from, edits, options]);
  const { blob } = sources[from] as (typeof sources)[number];
  if (!numbers.has(key))
    numbers.set(key, sources.push({ blob, options: defined(options), mending: { from, edits } }) - 1);
  return numbers.get(key) as number;
}

const filesOf = ({ file, testing }: Spec) => (testing?.kind === "file" ? [file, testing.file] : [file]);

/** The page reads for the worker, because WebKit lets no worker read a Blob in a page that was opened from disk. */
export const readPiece: ReadPiece = async (file, start, end) => {
  try {
    const piece = await sources[file]?.blob().slice(start, end).arrayBuffer();
    return piece && transfer(piece, [piece]);
  } catch {
    return undefined;
  }
};

export function inputsOf(request: Request): Input[] {
  const files = [
    ...("spec" in request ? filesOf(request.spec) : []),
    ...("other" in request ? filesOf(request.other) : []),
    ...("by" in request && "spec" in request.by ? filesOf(request.by.spec) : []),
    ...("trees" in request ? request.trees.flatMap(({ file, ungrouped }) => [file, ungrouped]) : []),
    ...("test" in request && request.test !== undefined ? [request.test] : []),
    ...("file" in request ? [request.file] : []),
    ...("newer" in request ? [request.newer] : []),
  ];
  return files.flatMap(inputsFor);
}

function inputsFor(file: number): Input[] {
  const source = sources[file];
  if (!source) return [];
  const { blob, options, mending } = source;
  return [...(mending ? inputsFor(mending.from) : []), { file, size: blob().size, options, mending }];
}
