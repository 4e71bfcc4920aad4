// Keeps the engine's files in step with what the requests need. Runs in the worker.
import { message } from "../../locales/say.ts";
import type { Edits, Engine, ReadOptions, Reply } from "./types.ts";

/** A file under the number that requests know it by. With `options` it is also read into a table. */
export interface Input {
  file: number;
  size: number;
  options?: ReadOptions;
  /** It is made from another table, which is an input before it. */
  mending?: { from: number; edits: Edits };
}

/** Gives nothing if the file can no longer be read. */
export type ReadPiece = (file: number, start: number, end: number) => Promise<ArrayBuffer | undefined>;

interface Held {
  size: number;
  copied: number;
  read?: Reply;
}

const PIECE_BYTES = 4 << 20;
/** This many files that no request needs may stay, for a quick way back. Larger ones make way for each other. */
const SPARE = { bytes: 2 << 20, files: 4 };

export class Loader {
  /** The least recently used comes first. */
  private held = new Map<number, Held>();

  constructor(
    private engine: Engine,
    private readPiece: ReadPiece,
  ) {}

  /** Does one slice of what `input` still needs. Gives nothing once it is ready. */
  async advance(input: Input, needed: Set<number>, budgetMs: number): Promise<Reply | undefined> {
    const { file, size, options, mending } = input;
    const held = this.held.get(file) ?? { size, copied: mending ? size : 0 };
    if (!this.held.delete(file)) {
      this.makeRoom(needed, size);
      const problem = mending ? undefined : this.engine.open(file, size);
      if (problem) return { state: "failed", problem };
    }
    this.held.set(file, held);

    const reply = held.copied < held.size ? await this.copy(file, held) : undefined;
    if (!reply && options && held.read?.state !== "done") {
      held.read = this.engine.ask(
        mending ? { kind: "mend", file, options, ...mending } : { kind: "read", file, options },
        budgetMs,
      );
    }
    const outcome = reply ?? held.read;
    if (outcome?.state === "failed") this.close(file);
    return outcome?.state === "done" ? undefined : outcome;
  }

  /** What reading the file gave. The engine tells it only once. */
  readReply(file: number): Reply | undefined {
    return this.held.get(file)?.read;
  }

  private async copy(file: number, held: Held): Promise<Reply | undefined> {
    const piece = await this.readPiece(file, held.copied, held.copied + PIECE_BYTES);
    const problem = piece?.byteLength
      ? this.engine.append(file, new Uint8Array(piece))
      : { message: message("engine-file-gone"), line: undefined, badCall: false };
    if (problem) return { state: "failed", problem };
    held.copied += PIECE_BYTES;
    return held.copied < held.size
      ? { state: "paused", doing: message("engine-opening-file"), share: held.copied / held.size }
      : undefined;
  }

  /** A small file, which may well be refused, never costs a large table its place. */
  private makeRoom(needed: Set<number>, coming: number): void {
    let [bytes, files] = [0, 0];
    for (const [file, { size }] of [...this.held].reverse()) {
      if (needed.has(file)) continue;
      bytes += size;
      files += 1;
      if (Math.min(bytes, coming) > SPARE.bytes || files > SPARE.files) this.close(file);
    }
  }

  private close(file: number): void {
    this.engine.close(file);
    this.held.delete(file);
  }
}
