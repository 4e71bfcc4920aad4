import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { exact, list, message, say, t } from "../locales/say.ts";
import { fluentOf, messagesIn } from "../scripts/lib/locales.js";
import { root } from "../scripts/lib/system.js";

const english = messagesIn(fluentOf("en"));

const codeIn = (folders, ending) =>
  folders
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)))
    .filter((file) => ending.test(file) && !/\.(test|d)\.ts$/.test(file))
    .map((file) => readFileSync(file, "utf8").replace(/^\s*\/\/.*/gm, ""))
    .join("\n");

/** Each `message!(…)` of the engine, as its id and the names of its arguments. */
function engineMessages() {
  const code = codeIn(["src"], /\.rs$/);
  return [...code.matchAll(/message!\(\s*"([\w-]+)"/g)].map((call) => {
    let [depth, outer] = [0, ""];
    for (const [token] of code.slice(call.index + call[0].length).matchAll(/"(?:\\.|[^"\\])*"|'\\?.'|./gs)) {
      depth += Number("([{".includes(token)) - Number(")]}".includes(token));
      if (depth < 0) break;
      if (depth === 0 && token.length === 1) outer += token;
    }
    return [call[1], [...outer.matchAll(/,\s*(\w+)\s*(?==|,|$)/g)].map(([, name]) => name).sort()];
  });
}

test("the catalogue is well formed, and has each message once", () => {
  const parsed = new FluentResource(fluentOf("en")).body.map(({ id }) => id).filter((id) => !id.startsWith("-"));
  expect(parsed).toEqual([...new Set(english.map(([id]) => id))]);
});

// The compiler checks the page's and the command's messages, by the types in locales/ids.d.ts.
test("each message of the engine is in the files that Rust callers get, with the same arguments", () => {
  const included = readFileSync(join(root, "src/message/in_english.rs"), "utf8").match(/locales\/en\/[\w-]+\.ftl/g);
  const known = new Map(messagesIn(included.map((file) => readFileSync(join(root, file), "utf8")).join("\n")));
  const used = engineMessages();
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter(([id, names]) => String(known.get(id)) !== String(names))).toEqual([]);
});

test("no message is unused", () => {
  const code = codeIn(["www", "cli", "locales", "scripts/lib"], /\.(tsx?|js)$/);
  const used = new Set([...engineMessages().map(([id]) => id), ...code.match(/(?<=")[\w-]+(?=")/g)]);
  const families = code.match(/(?<=`)[a-z][\w-]*-(?=\$\{)/g) ?? [];
  const isUsed = (id) =>
    used.has(id) || families.some((start) => id.startsWith(start)) || fluentOf("en").includes(`{ ${id} }`);
  expect(english.map(([id]) => id).filter((id) => !isUsed(id))).toEqual([]);
});

test("counts, figures and lists are worded, and a user's text stays text", () => {
  expect([1, 1372, 100_000].map((count) => t("rows", { count }))).toEqual(["1 row", "1372 rows", "100,000 rows"]);
  expect(t("percent", { number: exact("96.0") })).toBe("96.0%");
  expect(say(list("or", ["a", "b", message("list-more", { count: 3 })]))).toBe("a, b or 3 more");
  expect(say(list("commas", ["a", "b", "c"]))).toBe("a, b, c");
  expect(t("quoted", { text: "<b>{ $x }</b>" })).toBe("“<b>{ $x }</b>”");
});
