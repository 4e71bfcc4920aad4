const MOST_CHARACTERS = 40;
const KEPT_AT_EACH_END = 20;

/** A survey's questions often differ only in their last words, so a long name loses its middle. */
export function bothEnds(name: string): string {
  if (name.length <= MOST_CHARACTERS) return name;
  const start = [...name.slice(0, 2 * KEPT_AT_EACH_END)].slice(0, KEPT_AT_EACH_END).join("");
  const end = [...name.slice(-2 * KEPT_AT_EACH_END)].slice(-KEPT_AT_EACH_END).join("");
  return `${start.replace(/ \S*$/, "")}… ${end.replace(/^\S* /, "")}`;
}
