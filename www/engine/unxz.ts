import { XzReadableStream } from "xz-decompress";
import { fromBase64 } from "./base64.ts";

/** Unpacks base64 of xz. The page's policy forbids fetching it, even from a `data:` address. */
export function unxz(packed: string): ReadableStream<Uint8Array> {
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      controller.enqueue(fromBase64(packed));
      controller.close();
    },
  });
  return new XzReadableStream(stream);
}
