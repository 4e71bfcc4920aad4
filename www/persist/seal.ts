// Encrypts under a key that only this tab has. `crypto.subtle` would not do: plain http hosts lack it.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { fromBase64Url, toBase64Url } from "./parcel.ts";

const KEY = "espalier-key";
/** The nonce and the tag. */
const ADDED_BYTES = 24 + 16;
/** Small enough to leave the page lively. */
const PIECE_BYTES = 1 << 18;

function cipher() {
  const key = sessionStorage.getItem(KEY) ?? toBase64Url(randomBytes(32));
  sessionStorage.setItem(KEY, key);
  return managedNonce(xchacha20poly1305)(fromBase64Url(key));
}

export const sealText = (text: string) => toBase64Url(cipher().encrypt(new TextEncoder().encode(text)));
export const unsealText = (text: string) => new TextDecoder().decode(cipher().decrypt(fromBase64Url(text)));

export const sealBlob = (blob: Blob) => byPieces(blob, PIECE_BYTES, "encrypt");
export const unsealBlob = (blob: Blob) => byPieces(blob, PIECE_BYTES + ADDED_BYTES, "decrypt");

async function byPieces(blob: Blob, size: number, way: "encrypt" | "decrypt"): Promise<Blob> {
  const pieces = [];
  for (let at = 0; at < blob.size; at += size) {
    const piece = new Uint8Array(await blob.slice(at, at + size).arrayBuffer());
    pieces.push(new Blob([cipher()[way](piece)]));
  }
  return new Blob(pieces);
}
