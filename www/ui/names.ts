// A form's grid gives each of its columns the same long question, with the part that matters at the end.
// Such names are shortened where they differ least: "How often do you… [Play sport]".

interface Named {
  columns: { name: string }[];
}

/** A name up to this long is left whole. */
const SHORT = 60;
/** A cell can be a megabyte long. */
const LONGEST = 1000;
/** How many words are kept at the start, and after each place where another name parts from this one. */
const KEPT = 4;
const FEWEST_DROPPED = 3;

const wordsOf = (name: string) => name.slice(0, LONGEST).split(/(?<=[\s_])/);

/** Where two names part: at the first word that differs, or at the bracket that it stands in. */
function parting(words: string[], other: string[]): number {
  const differs = words.findIndex((word, place) => word !== other[place]);
  const shared = words.slice(0, differs < 0 ? -1 : differs);
  const bracket = shared.findLastIndex((word) => word.startsWith("["));
  return bracket > shared.findLastIndex((word) => word.includes("]")) ? bracket : shared.length;
}

function shorten(name: string, others: string[]): string {
  const words = wordsOf(name);
  const partings = new Set([0, ...others.map((other) => parting(words, wordsOf(other)))]);
  const starts = [...partings].sort((a, b) => a - b);
  const stretches = starts.map((start, place) => {
    const stretch = words.slice(start, starts[place + 1]);
    const isKept = place === starts.length - 1 || stretch.length < KEPT + FEWEST_DROPPED;
    return isKept ? stretch.join("") : `${stretch.slice(0, KEPT).join("").trimEnd()}… `;
  });
  return stretches.join("");
}

const known = new WeakMap<Named, { long: string[]; short: Map<string, string> }>();

function namesOf(table: Named) {
  const names = known.get(table) ?? {
    long: table.columns.flatMap(({ name }) => (name.length > SHORT ? name : [])).sort((a, b) => b.length - a.length),
    short: new Map<string, string>(),
  };
  known.set(table, names);
  return names;
}

export function shortName(table: Named, column: number): string {
  return shortened(table, table.columns[column]?.name ?? "");
}

function shortened(table: Named, name: string): string {
  if (name.length <= SHORT) return name;
  const { long, short } = namesOf(table);
  const others = () => long.filter((other) => other !== name);
  const result = short.get(name) ?? shorten(name, others());
  short.set(name, result);
  return result;
}

/** A text with each long column's name in it shortened. */
export function withShortNames(table: Named, text: string): string {
  if (text.length <= SHORT) return text;
  const named = namesOf(table).long.filter((name) => text.includes(name));
  return named.reduce((result, name) => result.replaceAll(name, () => shortened(table, name)), text);
}
