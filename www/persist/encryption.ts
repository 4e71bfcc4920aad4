// Encrypts under a key that only this tab has. `crypto.subtle` would not do: plain http hosts lack it.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { pacer } from "../engine/pieces.ts";
import { fromBase64Url, toBase64Url } from "./bundle.ts";

const KEY = "espalier-key";
/** Small enough to leave the page lively. */
const PIECE_BYTES = 1 << 18;

function cipher() {
  const key = sessionStorage.getItem(KEY) ?? toBase64Url(randomBytes(32));
  sessionStorage.setItem(KEY, key);
  return managedNonce(xchacha20poly1305)(fromBase64Url(key));
}

export const encryptText = (text: string) => toBase64Url(cipher().encrypt(new TextEncoder().encode(text)));
export const decryptText = (text: string) => new TextDecoder().decode(cipher().decrypt(fromBase64Url(text)));

/** Gives bytes and no Blob, which WebKit refuses to store in a private window. */
export async function encryptFile(file: Blob): Promise<Uint8Array[]> {
  const pieces = [];
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    pieces.push(cipher().encrypt(new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer())));
  }
  return pieces;
}

export async function decryptFile(pieces: Uint8Array[]): Promise<Blob> {
  const [blobs, pace] = [[] as Blob[], pacer()];
  for (const piece of pieces) {
    await pace();
    blobs.push(new Blob([cipher().decrypt(piece)]));
  }
  return new Blob(blobs);
}
