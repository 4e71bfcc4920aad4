// What a message consists of, beside its words.
import { FluentResource } from "@fluent/bundle";

/**
 * @typedef {object} Shape
 * @property {string} text Its own words, in all its cases.
 * @property {Set<string>} variables
 * @property {Set<string>} tags
 * @property {Set<string>} cases Such as `$task [regress]`.
 * @property {Map<string, Set<string>>} plurals The plural forms of each variable that it selects by.
 * @property {Set<string>} references The messages and terms that it names.
 */

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
const TAG = /<\/?[a-z][a-z-]*\/?>/g;

/** A message that is not well formed is absent. @param {string} fluent @returns {Map<string, Shape>} */
export function shapesIn(fluent) {
  return new Map(new FluentResource(fluent).body.map(({ id, value }) => [id, shapeOf(value)]));
}

/** @param {unknown} pattern @returns {Shape} */
function shapeOf(pattern) {
  const [variables, cases, references] = [new Set(), new Set(), new Set()];
  const plurals = new Map();
  let text = "";
  /** @param {any} part A piece of Fluent's syntax tree, whose types the library does not export. */
  const visit = (part) => {
    if (typeof part === "string") text += part;
    else if (Array.isArray(part)) part.forEach(visit);
    else if (part?.type === "str") text += part.value;
    else if (part) {
      text += "\n";
      if (part.type === "var") variables.add(`$${part.name}`);
      if (part.type === "mesg" || part.type === "term")
        references.add(part.type === "term" ? `-${part.name}` : part.name);
      if (part.type === "func") visit(part.args);
      if (part.type !== "select") return;
      visit(part.selector);
      const name = `$${part.selector.name}`;
      for (const { key, value } of part.variants) {
        if (!PLURAL_FORMS.includes(key.value)) cases.add(`${name} [${key.value}]`);
        else if (key.value !== "other") plurals.set(name, new Set(plurals.get(name)).add(key.value));
        visit(value);
        text += "\n";
      }
    }
  };
  visit(pattern);
  return { text: text.replace(TAG, ""), tags: new Set(text.match(TAG)), variables, cases, plurals, references };
}
