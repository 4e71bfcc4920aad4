// Holds a language's messages to the English ones, and to its glossary.
import { entriesIn, fileOf, fluentFiles, fluentOf, wordListsOf } from "../locales.js";
import { shapesIn } from "./shape.js";

/** @typedef {import("./shape.js").Shape} Shape */
/** @typedef {{ file: string, what: string, why: string, english?: string }} Fault `why` may be "missing". */

/** @param {Iterable<string>} some @param {Iterable<string>} others */
function without(some, others) {
  const known = new Set(others);
  return [...new Set(some)].filter((item) => !known.has(item));
}

/** `leaf = Blatt, Blätter; except some-id other-id`, by term. @param {string} language */
function glossaryOf(language) {
  const entries = Object.entries(wordListsOf(language, "glossary.txt")[""] ?? {}).map(([term, entry]) => {
    const [forms = "", exceptions = ""] = entry.split(/; *except +/);
    return /** @type {const} */ ([
      term,
      { forms: forms.toLowerCase().split(/ *, */), except: exceptions.split(/[ ,]+/) },
    ]);
  });
  return new Map(entries);
}

/** @param {string} language @returns {(id: string, english: string, own: string) => string[]} */
function glossaryCheck(language) {
  const own = glossaryOf(language);
  const terms = [...glossaryOf("en")].map(([term, { forms, except }]) => ({
    term,
    pattern: new RegExp(`(?<![\\w-])(${forms.join("|")})(?![\\w-])`, "i"),
    except: [...except, ...(own.get(term)?.except ?? [])],
    forms: own.get(term)?.forms ?? [""],
  }));
  return (id, english, text) =>
    terms
      .filter(({ pattern, except }) => pattern.test(english) && !except.includes(id))
      .filter(({ forms }) => !forms.some((form) => text.toLowerCase().includes(form)))
      .map(({ term, forms }) => `the glossary has ${forms.join(", ")} for “${term}”`);
}

/** @param {string} id @param {Shape} english @param {Shape} own @param {string} locale @param {string[]} ids */
function differences(id, english, own, locale, ids) {
  const forms = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  const mark = (0.5).toLocaleString(locale).slice(1, -1);
  /** @param {Shape} shape */
  const options = ({ text }) => text.match(/--[a-z][a-z-]*[a-z]/g) ?? [];
  const figures = id.startsWith("lesson-") ? (english.text.match(/(?<![\w.])\d+\.\d+/g) ?? []) : [];
  const isPlain = !/^(data-encoding|sample-.*-credit)/.test(id) && /([a-z]{3,} ){2}[a-z]{3,}/.test(english.text);
  const lacks = [
    ...without(english.variables, own.variables),
    ...without(english.tags, own.tags),
    ...without(english.cases, own.cases),
    ...without(options(english), options(own)),
    ...figures.map((figure) => figure.replace(".", mark)).filter((figure) => !own.text.includes(figure)),
    ...(forms.includes("one") ? without(english.plurals.keys(), own.plurals.keys()) : []).map(
      (name) => `${name} [one]`,
    ),
  ];
  const over = [
    ...without(own.variables, english.variables),
    ...without(own.tags, english.tags),
    // A language may single out one more number.
    ...without(own.cases, english.cases).filter((name) => !/\[\d+\]/.test(name)),
    ...[...own.plurals].flatMap(([name, used]) => without(used, forms).map((form) => `${name} [${form}]`)),
    ...without(own.references, ids),
  ];
  return [
    ...(lacks.length > 0 ? [`lacks ${lacks.join(" ")}`] : []),
    ...(over.length > 0 ? [`should not have ${over.join(" ")}`] : []),
    ...(isPlain && own.text === english.text ? ["is still in English"] : []),
  ];
}

/** @param {string} language @returns {Map<string, { file: string, source: string }>} */
const placesOf = (language) =>
  new Map(
    fluentFiles(language).flatMap((file) =>
      [...fileOf(language, file).matchAll(/^(?:# .*\n)*(-?[a-z][\w-]*) *=.*(?:\n[ }].*)*/gm)].map(
        ([source, id = ""]) => /** @type {const} */ ([id, { file, source }]),
      ),
    ),
  );

/** @param {string} language @returns {Fault[]} */
export function messageFaults(language) {
  const [english, own] = [shapesIn(fluentOf("en")), shapesIn(fluentOf(language))];
  const [englishPlaces, places] = [placesOf("en"), placesOf(language)];
  const ids = entriesIn(fluentOf(language)).map(([id]) => id);
  const locale = own.get("locale")?.text ?? language;
  const againstGlossary = glossaryCheck(language);
  /** @param {string} id @param {Shape} original */
  const faultsOf = (id, original) => {
    const shape = own.get(id);
    if (!shape) return [places.has(id) ? "is not well formed: look at its braces and its one *[case]" : "missing"];
    return [
      ...(ids.indexOf(id) === ids.lastIndexOf(id) ? [] : ["is there twice"]),
      ...differences(id, original, shape, locale, ids),
      ...againstGlossary(id, original.text, shape.text),
    ];
  };
  const strayLines = fluentFiles(language).flatMap((file) =>
    (fileOf(language, file).match(/^(?![# }]|-?[a-z][\w-]* *=).+/gm) ?? []).map((what) => ({
      file,
      what,
      why: "belongs to no message: indent it",
    })),
  );
  return [
    ...[...englishPlaces].flatMap(([id, { file, source }]) => {
      const original = english.get(id);
      const whys = original && !id.startsWith("-") ? faultsOf(id, original) : [];
      const fault = { file: places.get(id)?.file ?? file, what: id, why: whys.join("; "), english: source };
      return whys.length > 0 ? [fault] : [];
    }),
    ...[...places]
      .filter(([id]) => !english.has(id) && !id.startsWith("-"))
      .map(([what, { file }]) => ({ file, what, why: "English has no such message: delete it" })),
    ...strayLines,
    ...without(glossaryOf("en").keys(), glossaryOf(language).keys()).map((what) => ({
      file: "glossary.txt",
      what,
      why: "missing",
      english: `${what} =`,
    })),
  ];
}
