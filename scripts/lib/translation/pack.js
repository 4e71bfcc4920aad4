// Packs every translation into one xz stream, in which they share their syntax and many of their words.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BETWEEN_LANGUAGES, packTranslation } from "../../../locales/packing.ts";
import { entriesIn, fluentOf, fluentOfPage, translations } from "../locales.js";
import { installRust } from "../rust.js";
import { cache, exclusively, root, run } from "../system.js";

function joined() {
  const english = fluentOfPage();
  const texts = translations().map((language) => packTranslation(new Map(entriesIn(fluentOf(language))), english));
  return texts.join(BETWEEN_LANGUAGES);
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
