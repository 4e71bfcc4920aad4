// Requests name files by number. This gives out the numbers, and finds the files that a request needs.
import type { Input } from "./loader.ts";
import type { ReadOptions, Request, Spec } from "./types.ts";

const numbers = new Map<string, number>();
const sources: { blob: () => Blob; options?: ReadOptions }[] = [];

/** The number of a file read in one way or, without `options`, loaded but left unread. */
export function fileNumber(id: string, blob: () => Blob, options?: ReadOptions): number {
  const key = JSON.stringify([id, options]);
  if (!numbers.has(key)) numbers.set(key, sources.push({ blob, options }) - 1);
  return numbers.get(key) as number;
}

const filesOf = ({ file, testing }: Spec) => (testing?.kind === "file" ? [file, testing.file] : [file]);

export function inputsOf(request: Request): Input[] {
  const files = [
    ...("spec" in request ? filesOf(request.spec) : []),
    ...("other" in request ? filesOf(request.other) : []),
    ...("by" in request && "spec" in request.by ? filesOf(request.by.spec) : []),
    ...("file" in request ? [request.file] : []),
  ];
  return files.flatMap((file) => {
    const source = sources[file];
    return source ? [{ file, blob: source.blob(), options: source.options }] : [];
  });
}
