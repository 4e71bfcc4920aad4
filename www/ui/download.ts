/** Long enough for a browser that asks where to save. */
const LINK_LIFE_MS = 120_000;

/** A file's name without its extension, or the marks that file systems refuse. */
export function stemOf(name: string): string {
  const stem = name.replace(/\.\w{1,5}$/, "").replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-");
  return [...stem].slice(0, 60).join("").replace(/^-|-$/g, "") || "table";
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
