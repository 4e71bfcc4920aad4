// Encrypted files in IndexedDB, which all tabs share. A tab holds a lock on each file that it needs, and the browser
// frees the lock when the tab closes, so a file without one is a leftover.
import { createStore, del, get, keys, set } from "idb-keyval";
import { decryptFile, encryptFile } from "./encryption.ts";

/** Plain http hosts have no locks. There a file counts as left over once it is this old. */
const UNLOCKED_LIFE_MS = 12 * 3600_000;

const store = createStore("espalier", "files");
const releases = new Map<string, () => void>();

export const newName = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;

/** Shared, because a duplicated tab has the same files. */
function hold(name: string): Promise<void> {
  return new Promise((held) => {
    const keep = () =>
      new Promise<void>((release) => {
        releases.set(name, release);
        held();
      });
    Promise.resolve()
      .then(() => navigator.locks.request(name, { mode: "shared" }, keep))
      .catch(keep);
  });
}

export async function storeFile(name: string, blob: Blob): Promise<void> {
  await hold(name);
  await set(name, await encryptFile(blob), store);
}

/** Nothing if it has been deleted. */
export async function loadFile(name: string): Promise<Blob | undefined> {
  await hold(name);
  const pieces = await get<Uint8Array[]>(name, store);
  return pieces && decryptFile(pieces);
}

export function release(name: string): void {
  releases.get(name)?.();
  releases.delete(name);
}

export async function deleteLeftovers(): Promise<void> {
  const names = await keys<string>(store);
  const locks = await navigator.locks?.query().catch(() => undefined);
  const inUse = (name: string) =>
    locks
      ? locks.held?.some((lock) => lock.name === name)
      : releases.has(name) || Date.now() - Number.parseInt(name, 10) < UNLOCKED_LIFE_MS;
  for (const name of names) if (!inUse(name)) await del(name, store);
}
