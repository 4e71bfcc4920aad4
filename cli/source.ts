import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { t } from "../locales/say.ts";
import { BAD_DATA, badCall, Failure } from "./failure.ts";

export interface ByteSource {
  /** 0 where it is not known beforehand. */
  size: number;
  /** A piece is good only until the next is asked for. */
  pieces(): AsyncIterable<Uint8Array>;
}

let inputIsTaken = false;

/** A file, a pipe, or `-` for standard input. A pipe is kept in memory only if it has to be read `twice`. */
export function source(path: string, { twice = false } = {}): ByteSource {
  const unreadable = (error: unknown) => {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    return reason ? new Failure(t("command-unreadable", { path, reason }), BAD_DATA) : error;
  };
  if (path === "-" && inputIsTaken) badCall(t("call-input-twice"));
  inputIsTaken ||= path === "-";
  try {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isDirectory()) throw new Failure(t("command-is-folder", { path }), BAD_DATA);
    let kept: Uint8Array[] | undefined;
    return {
      size: stats?.size ?? 0,
      async *pieces() {
        try {
          if (stats?.isFile()) return yield* filePieces(path);
          if (kept) return yield* kept;
          kept = [];
          for await (const piece of stats ? createReadStream(path) : process.stdin) {
            if (twice) kept.push(piece);
            yield piece;
          }
        } catch (error) {
          throw unreadable(error);
        }
      },
    };
  } catch (error) {
    throw unreadable(error);
  }
}

function* filePieces(path: string): Iterable<Uint8Array> {
  const buffer = Buffer.allocUnsafe(1 << 18);
  const descriptor = openSync(path, "r");
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}
