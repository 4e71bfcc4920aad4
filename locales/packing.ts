// The form in which the page carries a translation. It leaves out what the English catalogue says already: the ids,
// since the messages stand in the same order, and the placeables, tags and variants' keys, which are named by a number.

const BETWEEN_MESSAGES = "\x1f";
export const BETWEEN_LANGUAGES = "\x1e";
/** Control characters, which no message has. */
const MARKS = Array.from({ length: 16 }, (_, place) => String.fromCharCode(14 + place));
const ANY_MARK = new RegExp(`[${MARKS.join("")}]`, "g");

const entriesOf = (english: string) => english.split(/\n(?=-?[a-z][\w-]* =)/);
const idOf = (entry: string) => entry.slice(0, entry.indexOf(" ="));
const syntaxIn = (entry: string) => [
  ...new Set(entry.match(/\{ [^{}\n]* \}|\{ \$\w+ ->\n|<\/?[\w-]+\/?>|\n *\*?\[[\w-]+\]/g)),
];

/** `patterns` has the text after the `=` of each message and term, by id. */
export function packTranslation(patterns: Map<string, string>, english: string): string {
  const terms = [...patterns].filter(([id]) => id.startsWith("-")).map((term) => term.join(" ="));
  const messages = entriesOf(english).map((entry) =>
    syntaxIn(entry).reduce(
      (pattern, syntax, place) => pattern.replaceAll(syntax, () => MARKS[place] ?? syntax),
      patterns.get(idOf(entry)) ?? "",
    ),
  );
  return [terms.join("\n"), ...messages].join(BETWEEN_MESSAGES);
}

/** As Fluent text. */
export function unpackTranslation(packed: string, english: string): string {
  const [terms, ...patterns] = packed.split(BETWEEN_MESSAGES);
  const messages = entriesOf(english).map((entry, place) => {
    const syntax = syntaxIn(entry);
    const pattern = patterns[place]?.replace(ANY_MARK, (mark) => syntax[MARKS.indexOf(mark)] ?? "");
    return pattern && `${idOf(entry)} =${pattern}`;
  });
  return [terms, ...messages].join("\n");
}
