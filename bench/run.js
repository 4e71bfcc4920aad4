// npm run bench [-- SECTION... WORKLOAD... --write]: prints the figures, and with --write puts them in docs/speed.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { build } from "../scripts/lib/build.js";
import { main, root } from "../scripts/lib/system.js";

await main(async () => {
  await build();
  // These import packages, which the build may only just have installed.
  const { peers } = await import("./measure.js");
  const asked = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
  const ids = (await import("./workloads.js")).workloads.map(({ id }) => id).filter((id) => asked.includes(id));
  /** @type {Record<string, () => Promise<string>>} */
  const sections = {
    machine: async () =>
      `${cpus()[0]?.model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB. ` +
      `Node ${process.versions.node}, ${JSON.parse((await peers("versions")).out)}.`,
    fit: async () => (await import("./fit.js")).fit(ids),
    recipes: async () => (await import("./recipes.js")).recipes(),
    corners: async () => (await import("./corners.js")).corners(),
    ensembles: async () => (await import("./ensembles.js")).ensembles(),
    pipeline: async () => (await import("./pipeline.js")).pipeline(),
    slices: async () => (await import("./slices.js")).slices(),
    commands: async () => (await import("./commands.js")).commands(),
    page: async () => (await import("./page.js")).page(),
  };
  const doc = join(root, "docs/speed.md");
  for (const [name, measure] of Object.entries(sections)) {
    if (asked.length > 0 && !asked.includes(name) && !(name === "fit" && ids.length > 0)) continue;
    const text = await measure();
    console.log(`${text}\n`);
    if (!process.argv.includes("--write")) continue;
    const place = new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- end -->)`);
    writeFileSync(doc, readFileSync(doc, "utf8").replace(place, `${text}\n`));
  }
});
