import { unxz } from "./unxz.ts";

/** The engine, which the page hands over, packed, in its first message. It is compiled while it is unpacked. */
export async function wasmBytes(): Promise<Response> {
  const { data } = await new Promise<MessageEvent>((first) => addEventListener("message", first, { once: true }));
  return new Response(unxz(data.packedEngine), { headers: { "Content-Type": "application/wasm" } });
}
