import { deflateSync } from "node:zlib";
import { parse } from "valibot";
import { expect, test } from "vitest";
import { AnonymousSchema, WorkSchema } from "../state/schema.ts";
import { type Bundle, LINK, pack, SAVED_PAGE, unpack } from "./bundle.ts";

let state = 7;
function below(limit: number): number {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

function randomBundle(): Bundle {
  const name = String.fromCodePoint(...Array.from({ length: below(12) }, () => below(0x2fff)));
  const work = parse(WorkSchema, {
    source: { kind: "file", id: "1-1", name },
    testing: { kind: "file", file: { kind: "file", id: "2-2", name } },
    seed: below(2 ** 31),
    hand: { cuts: [[below(3), below(3)]] },
  });
  const bytes = () => new Blob([new Uint8Array(below(2) * below(60_000)).map(() => below(256))]);
  return { work, files: new Map(["1-1", "2-2"].map((id) => [id, bytes()])) };
}

const plain = async ({ work, files }: Bundle) => ({
  work,
  files: await Promise.all(
    [...files].map(async ([id, blob]) => [id, Buffer.from(await blob.arrayBuffer()).toString("hex")]),
  ),
});

test.for([LINK, SAVED_PAGE])("a $name comes back exactly or, cut or changed, is refused", async (carrier) => {
  for (let round = 0; round < 25; round++) {
    const bundle = randomBundle();
    const [text, sent] = [(await pack(bundle, carrier)) ?? "", await plain(bundle)];
    expect(await plain(await unpack(text, carrier))).toEqual(sent);
    await expect(unpack(text.slice(0, below(text.length)), carrier)).rejects.toThrow("cut short or damaged");
    for (let change = 0; change < 6; change++) {
      const at = below(text.length);
      const changed = text.slice(0, at) + String.fromCharCode(below(128)) + text.slice(at + below(3));
      await unpack(changed, carrier).then(
        async (opened) => expect(await plain(opened)).toEqual(sent),
        (error) => expect(error.message).toMatch(/cut short or damaged|newer Espalier/),
      );
    }
  }
});

test("whatever stands in a field, the work is sound or is refused", async () => {
  const junk = [null, -1, 0.5, 1e300, "", "x", [], [[]], {}, { kind: "file" }, true, undefined];
  const { work } = randomBundle();
  let refused = 0;
  for (let round = 0; round < 300; round++) {
    const head = JSON.stringify({ work }, (_, value) => (below(40) === 0 ? junk[below(junk.length)] : value));
    await unpack(`1.${deflateSync(`${head}\n`).toString("base64url")}`, LINK).then(
      (opened) => expect(parse(WorkSchema, opened.work)).toEqual(opened.work),
      (error) => {
        expect(error.message).toContain("damaged");
        refused += 1;
      },
    );
  }
  expect(refused).toBeGreaterThan(50);
});

test("what is too large to open is not packed", async () => {
  const bundle = { ...randomBundle(), files: new Map([["1-1", new Blob([new Uint8Array(6e6)])]]) };
  expect(await pack(bundle, LINK)).toBeUndefined();
  await expect(unpack((await pack(bundle, SAVED_PAGE)) ?? "", LINK)).rejects.toThrow("too large");
});

test("the address admits no free text, but for settings that the engine has checked", () => {
  const found: string[] = [];
  const waiting: [string, Record<string, unknown>][] = [["", { ...AnonymousSchema }]];
  for (const [path, schema] of waiting) {
    if (schema.type === "string" && !schema.pipe) found.push(path);
    const { entries = {}, options = [], wrapped, item, value } = schema;
    const inner = [...Object.values(options as object), wrapped, item, value].filter((one) => typeof one === "object");
    for (const one of inner) waiting.push([path, one]);
    for (const [name, one] of Object.entries(entries as object)) waiting.push([`${path}.${name}`, one]);
  }
  expect(found.filter((path) => !/\.(settings\.options|(testing|validation)\.rows)$/.test(path))).toEqual([]);
  expect(found).toContain(".testing.rows");
});
