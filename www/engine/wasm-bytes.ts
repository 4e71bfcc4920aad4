import { XzReadableStream } from "xz-decompress";

/** The engine, unpacked from the page. The page's policy forbids fetching it, even from a `data:` address. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const { data } = await new Promise<MessageEvent>((first) => addEventListener("message", first, { once: true }));
  const text = atob(data.packedEngine);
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
