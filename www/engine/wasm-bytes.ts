import { unxz } from "./unxz.ts";

/** The engine, which the page hands over, packed, in its first message. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const { data } = await new Promise<MessageEvent>((first) => addEventListener("message", first, { once: true }));
  return unxz(data.packedEngine);
}
