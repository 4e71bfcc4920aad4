// Packs every translation into one xz stream, in which they share their syntax and many of their words.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesIn, fluentOf, fluentOfPage, translations } from "../locales.js";
import { installRust } from "../rust.js";
import { cache, exclusively, root, run } from "../system.js";

/**
 * Language after language: its terms, and then its messages. Ids are left out, since the messages stand in the order of
 * the page's English ones. `www/persist/language.ts` takes this apart.
 */
function joined() {
  const ids = entriesIn(fluentOfPage()).map(([id]) => id);
  const texts = translations().map((language) => {
    const own = new Map(entriesIn(fluentOf(language)));
    const terms = [...own].filter(([id]) => id.startsWith("-")).map((term) => term.join(" ="));
    return [terms.join("\n"), ...ids.map((id) => own.get(id) ?? "")].join("\x1f");
  });
  return texts.join("\x1e");
}

/** In base64. */
export async function packedTranslations() {
  const text = joined();
  const folder = join(cache, "translations");
  const plain = join(folder, createHash("sha256").update(text).digest("hex").slice(0, 20));
  const packed = `${plain}.packed`;
  if (!existsSync(packed)) await installRust();
  await exclusively("translations", () => {
    if (existsSync(packed)) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(plain, text);
    const env = { ...process.env, CARGO_TARGET_DIR: join(cache, "build", "target") };
    const compress = ["run", "--locked", "--quiet", "--package", "espalier-bindgen", "--", "compress", plain, "6"];
    run("cargo", compress, { cwd: root, env });
    renameSync(`${plain}.xz`, packed);
    rmSync(plain);
  });
  return readFileSync(packed, "base64");
}
