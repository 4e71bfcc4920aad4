import { XzReadableStream } from "xz-decompress";

/** Unpacks base64 of xz. The page's policy forbids fetching it, even from a `data:` address. */
export function unxz(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return new Response(new XzReadableStream(stream)).arrayBuffer();
}
