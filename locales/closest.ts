/** The first of the wanted tags that is known, as it is or with another region: `de-AT` gives `de`. */
export function closestLanguage(wanted: readonly string[], known: string[]): string | undefined {
  const parts = (tag: string) => tag.toLowerCase().split(/[-_.]/);
  const sharing = (tag: string, count: number) =>
    known.find((other) => String(parts(other).slice(0, count)) === String(parts(tag).slice(0, count)));
  return wanted.map((tag) => sharing(tag, 2) ?? sharing(tag, 1)).find(Boolean);
}
