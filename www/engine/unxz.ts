import { XzReadableStream } from "xz-decompress";

function decode(base64: string): Uint8Array {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Unpacks base64 of xz. The page's policy forbids fetching it, even from a `data:` address. */
export function unxz(packed: string): ReadableStream<Uint8Array> {
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      controller.enqueue(decode(packed));
      controller.close();
    },
  });
  return new XzReadableStream(stream);
}
