// Work, with or without its tables, as one line of text: `<version>.<base64url of a zlib stream>`. The stream holds a
// line of JSON and then the bytes of each file. Links and saved pages both carry this.
import * as v from "valibot";
import { exact, t } from "../../locales/say.ts";
import { fromBase64 } from "../engine/base64.ts";
import { pacer } from "../engine/pieces.ts";
import { READABLE_VERSIONS, WORK_VERSION, WorkSchema } from "../state/schema.ts";
import { GuessesSchema } from "./guesses.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const digest = v.pipe(whole, v.maxValue(2 ** 16 - 1));
const landmark = v.object({ column: whole, row: whole, rank: whole, rows: whole, values: digest, others: digest });

const HeadSchema = v.object({
  work: WorkSchema,
  files: v.optional(v.array(v.object({ id: v.string(), size: whole })), []),
  /** The size of the table, to know it again where it is not carried. */
  shape: v.optional(v.object({ rows: v.number(), columns: v.number() })),
  fingerprint: v.optional(v.object({ inAnyOrder: digest, inOrder: digest })),
  /** Of the thresholds by hand: the present tree's, and then the pinned one's. */
  landmarks: v.optional(v.array(v.array(landmark))),
  guesses: v.optional(GuessesSchema),
  lacksGroups: v.optional(v.boolean()),
  lacksEdits: v.optional(v.boolean()),
  /** The language that it opens in. Without one, the reader's own. */
  language: v.optional(v.string()),
});

export type Bundle = Omit<v.InferOutput<typeof HeadSchema>, "files"> & {
  files: Map<string, Blob>;
  isFormat1?: boolean;
};

export interface Carrier {
  name: "link" | "page";
  /** Of all that it holds, once unpacked. */
  megabytes: number;
}

export const LINK: Carrier = { name: "link", megabytes: 5 };
export const SAVED_PAGE: Carrier = { name: "page", megabytes: 100 };

const MOST_HEAD_BYTES = 4e6;
/** A multiple of 3, so that the pieces of base64 join up. */
const PIECE_BYTES = 3 << 13;

const mostBytes = (carrier: Carrier) => carrier.megabytes * 1e6;
/** Base64 adds a third, and what will not compress grows a little. */
export const mostCharacters = (carrier: Carrier) => 1.4 * mostBytes(carrier);

export const tooLarge = ({ name, megabytes }: Carrier) =>
  new Error(t("bundle-too-large", { carrier: name, megabytes }));

/** Nothing if it is more than the carrier may hold. */
export async function pack(bundle: Omit<Bundle, "work"> & { work: object }, to: Carrier): Promise<string | undefined> {
  const files = [...bundle.files].map(([id, { size }]) => ({ id, size }));
  const head = new Blob([JSON.stringify({ ...bundle, files: files.length > 0 ? files : undefined }), "\n"]);
  const content = new Blob([head, ...bundle.files.values()]);
  if (content.size > mostBytes(to) || head.size > MOST_HEAD_BYTES) return undefined;
  const packed = await deflate(content);
  const pace = pacer();
  let text = `${WORK_VERSION}.`;
  for (let at = 0; at < packed.byteLength; at += PIECE_BYTES) {
    await pace();
    text += toBase64Url(new Uint8Array(packed.slice(at, at + PIECE_BYTES)));
  }
  return text;
}

/** The browser compresses all that it is given in one go, so it is given a piece at a time. */
async function deflate(content: Blob): Promise<ArrayBuffer> {
  const [bytes, pace] = [new Uint8Array(await content.arrayBuffer()), pacer()];
  let read = 0;
  const pieces = new ReadableStream<BufferSource>({
    async pull(stream) {
      if (read >= bytes.length) return stream.close();
      await pace();
      stream.enqueue(bytes.subarray(read, read + PIECE_BYTES));
      read += PIECE_BYTES;
    },
  });
  return new Response(pieces.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
}

/** Rejects with a message that is fit to show. */
export async function unpack(text: string, from: Carrier): Promise<Bundle> {
  const damaged = new Error(t("bundle-damaged", { carrier: from.name }));
  const [start, version] = /^(\d{1,9})\./.exec(text) ?? [];
  if (Number(version) > WORK_VERSION) {
    throw new Error(t("bundle-newer", { carrier: from.name, format: exact(Number(version)) }));
  }
  if (!start || !READABLE_VERSIONS.includes(Number(version))) throw damaged;
  if (text.length > mostCharacters(from)) throw tooLarge(from);
  let bundle: Bundle | undefined;
  try {
    const content = await inflate(text.slice(start.length), mostBytes(from));
    bundle = content && (await divide(content));
  } catch {
    throw damaged;
  }
  if (!bundle) throw tooLarge(from);
  return Number(version) === 1 ? fromFormat1(bundle) : bundle;
}

/** The user's file goes on being read as it was then, as far as options can say so. */
function fromFormat1(bundle: Bundle): Bundle {
  const { work } = bundle;
  if (work.source.kind !== "file") return bundle;
  for (const { reading } of [work, work.view.pinned ?? []].flat())
    Object.assign(reading, { percentAsFraction: true, datesAsCategories: true });
  return { ...bundle, isFormat1: true };
}

/** Gives up, with nothing, as soon as there is too much. */
async function inflate(text: string, most: number): Promise<Blob | undefined> {
  // A piece at a time, since the browser unpacks all of what it is given before it can be stopped.
  const pieceLength = (PIECE_BYTES / 3) * 4;
  let [read, size] = [0, 0];
  const packed = new ReadableStream<BufferSource>({
    pull(stream) {
      if (read >= text.length) return stream.close();
      stream.enqueue(fromBase64Url(text.slice(read, read + pieceLength)));
      read += pieceLength;
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).getReader();
  const [pieces, pace] = [[] as Blob[], pacer()];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > most) return reader.cancel().then(() => undefined);
    pieces.push(new Blob([next.value]));
    await pace();
  }
  return new Blob(pieces);
}

async function divide(content: Blob): Promise<Bundle> {
  const start = new Uint8Array(await content.slice(0, MOST_HEAD_BYTES).arrayBuffer());
  let end = start.indexOf(0x0a) + 1;
  const head = v.parse(HeadSchema, JSON.parse(new TextDecoder().decode(start.subarray(0, end))), { abortEarly: true });
  const files = new Map<string, Blob>();
  for (const { id, size } of head.files) {
    files.set(id, content.slice(end, end + size));
    end += size;
  }
  if (end !== content.size) throw new RangeError("The files do not add up.");
  return { ...head, files };
}

export function toBase64Url(bytes: Uint8Array): string {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const piece = btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES)));
    pieces.push(piece.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  }
  return pieces.join("");
}

export const fromBase64Url = (text: string) => fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
